"""A kept descriptor is used and closed only while it is still ours."""

import os

import pytest

from cuze.host.descriptors import Descriptor, DescriptorLost


@pytest.fixture
def kept():
    descriptor = Descriptor(os.memfd_create("kept"))
    os.write(descriptor.fileno(), b"ours")
    yield descriptor
    descriptor.close()


@pytest.mark.parametrize("is_same_file", [False, True])
def test_a_number_that_the_program_took_over_is_left_alone(kept, is_same_file):
    number = kept.fileno()
    theirs = os.dup(number) if is_same_file else os.memfd_create("theirs")
    os.dup2(theirs, number, inheritable=is_same_file)
    with pytest.raises(DescriptorLost):
        kept.fileno()
    kept.close()
    assert os.path.sameopenfile(number, theirs)
    os.close(number)
    os.close(theirs)


def test_a_mapping_holds_no_descriptor_and_outlives_its_own(kept):
    before = os.listdir("/proc/self/fd")
    view, other = kept.mapped(4), kept.mapped(4)
    assert os.listdir("/proc/self/fd") == before
    kept.close()
    other[0] = ord("y")
    assert bytes(view) == b"yurs" and len(os.listdir("/proc/self/fd")) == len(before) - 1
