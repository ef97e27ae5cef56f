"""What the tests of hlslc-run share."""

import pytest

from harness.tools import Program
from runner.shaders import Project


@pytest.fixture
def project(hlslc: Program, hlslc_run: Program) -> Project:
    return Project(hlslc, hlslc_run)
