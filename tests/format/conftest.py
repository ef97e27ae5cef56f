import pytest

from harness.tools import Program


@pytest.fixture(params=["hlslc", "dxc"])
def compiler(request: pytest.FixtureRequest) -> Program:
    """What hlslc is held to here is DXC's, which shows by passing the same test."""
    program: Program = request.getfixturevalue(request.param)
    return program
