"""The unit of a stride in tensormap.replace depends on who would have assembled the PTX."""

import pytest

from copies.cases import MATRIX
from copies.instructions import tensor_load
from copies.stage import Copy


@pytest.mark.parametrize(
    ("version", "has_cubin", "stride"),
    [("8.3", True, 25), ("8.4", True, 25), ("8.4", False, 400), ("8.5", True, 400)],
)
def test_old_toolkits_count_in_chunks_and_all_others_in_bytes(theatre, version, has_cubin, stride):
    edited = Copy(tensor_load(2), MATRIX, (8, 2), place="shared", edits=(("global_stride", 0, stride),))
    outcome = theatre.stage.run(edited._replace(version=version, has_cubin=has_cubin))
    assert outcome == theatre.stage.run(Copy(tensor_load(2), MATRIX._replace(strides=(400,)), (8, 2)))
