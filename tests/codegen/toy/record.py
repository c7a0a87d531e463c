"""A library for the tests, with what the maths libraries need."""

from codegen.record import Record, Soname, Statuses

RECORD = Record(
    headers=["toy_types.h", "toy.h"],
    sonames=[Soname("libtoy.so.1", version="TOY_1.0"), Soname("libtoy.so.2", version="libtoy.so.2")],
    aliases=["libtoy.so"],
    statuses=Statuses(
        type="toyStatus",
        not_started="TOY_NOT_INITIALIZED",
        not_supported="TOY_NOT_SUPPORTED",
        invalid_argument="TOY_INVALID_VALUE",
        internal_error="TOY_INTERNAL_ERROR",
    ),
    prefix="toy[A-Z]",
)
