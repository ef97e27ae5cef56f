"""The check of control flow that the builds with a sanitizer run on every module."""

from pathlib import Path

import pytest

from harness.tools import Program

# The successors of each block, in order, and what the check says of that.
GRAPHS = {
    "a for that ends a while": ("1 26 3 45 3 1 -", "none"),
    "a do that ends a loop": ("1 25 3 34 1 -", "none"),
    "an inner test that is the outer latch": ("1 25 3 41 3 -", "lies in an inner loop"),
    "one branch back to two headers": ("1 24 3 31 -", "lies in an inner loop"),
    "a continue that goes to the header": ("1 24 13 1 -", "several latches"),
    "a branch straight into a header": ("13 23 1 -", "no block of its own before it"),
    "a jump into the body": ("13 2 34 2 -", "enters a loop past its header"),
    "a block that nothing reaches": ("2 2 -", "cannot be reached"),
    "two returns": ("12 - -", "none"),
    "a loop after the end": ("12 - 3 3", "does not return"),
}


@pytest.mark.parametrize("name", GRAPHS)
def test_check_finds_what_drivers_cannot_take(build: Path, tmp_path: Path, name: str) -> None:
    successors, fault = GRAPHS[name]
    check = Program(build / "tests/check-control-flow", tmp_path)
    assert fault in check(*successors.split()).stdout
