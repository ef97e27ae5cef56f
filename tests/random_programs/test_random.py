"""A few hundred random programs. docs/internals/testing.md tells how to reduce one that fails."""

from pathlib import Path

import pytest

from random_programs.differential import check_seed
from random_programs.programs import Program


@pytest.mark.parametrize("seed", range(200))
def test_program_has_one_result(build: Path, seed: int) -> None:
    assert check_seed(build, seed) == ""


@pytest.mark.parametrize("seed", range(200, 260))
def test_pixel_shader_has_one_result(build: Path, seed: int) -> None:
    assert check_seed(build, seed, is_pixel=True) == ""


def test_a_seed_fixes_its_program() -> None:
    assert Program(1).lines == Program(1).lines != Program(2).lines
