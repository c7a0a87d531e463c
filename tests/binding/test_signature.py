"""Words become what an entry point's annotations ask for."""

from __future__ import annotations

import pytest

from cuze.binding.arguments import InvalidArgument, Out, Pointer
from cuze.binding.entry import Entry
from cuze.binding.library import Library, StatusError
from cuze.binding.signature import bind
from cuze.generated import nvml_table
from cuze.generated._native import ffi
from cuze.ze.base import address_of

INT, FLOAT, PLACE = ("signed", "int", "a"), ("float", "float", "b"), ("pointer", "int *", "c")
CALLER = 0x1234


class WithoutContext(Library):
    def supplier(self, entry, keyword):
        def supply():
            raise StatusError(201)

        return supply


def bound(function, *parameters):
    return bind(WithoutContext(nvml_table), Entry(function.__name__, function, parameters))


def store(result: Out[int], value: int = 5):
    result.value = value


def test_an_older_variant_leaves_out_what_has_a_default():
    place = ffi.new("int *")
    bound(store, PLACE)((address_of(place), CALLER))
    assert place[0] == 5
    bound(store, PLACE, INT)((address_of(place), (1 << 64) - 9, CALLER))
    assert place[0] == -9


@pytest.mark.parametrize(
    ("type", "largest"), [("int", 2**31 - 1), ("unsigned int", 2**32 - 1), ("size_t", 2**63 - 1), ("short", 2**15 - 1)]
)
def test_a_result_fills_its_place_and_no_more(type, largest):
    places = ffi.new(f"{type}[2]", [0, 77])
    bound(store, ("pointer", f"{type} *", "c"), INT)((address_of(places), largest, CALLER))
    assert list(places) == [largest, 77]


@pytest.mark.parametrize("parameters", [(), (PLACE, INT, INT), (PLACE, FLOAT)])
def test_a_definition_must_fit_its_declaration(parameters):
    with pytest.raises(TypeError, match="does not match its declaration"):
        bound(store, *parameters)


def test_only_an_optional_pointer_may_be_null():
    def optional(a: Pointer | None, b: Out[int] | None, c: str | None):
        return a, b, c

    assert bound(optional, PLACE, PLACE, PLACE)((0, 0, 0, CALLER)) == (None, None, None)
    with pytest.raises(InvalidArgument):
        bound(store, PLACE)((0, CALLER))


def test_a_missing_context_takes_precedence_over_a_bad_argument():
    def allocate(result: Out[int], *, context: object):
        pass

    with pytest.raises(StatusError):
        bound(allocate, PLACE)((0, CALLER))


def test_entry_points_of_one_form_stay_apart():
    def negate(value: int):
        return -value

    def double(value: int):
        return 2 * value

    first, second = bound(negate, INT), bound(double, INT)
    assert (first((4, CALLER)), second((4, CALLER))) == (-4, 8)
