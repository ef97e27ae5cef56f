"""The pages that a reader follows at a terminal."""

from pathlib import Path

import pytest

from harness.tools import ROOT
from harness.walkthrough import PROJECT_HEADING, follow


@pytest.mark.parametrize(
    "page", ["tutorial.md", "pipelines.md", "races.md", "internals/contributing.md"]
)
def test_commands_print_what_the_page_shows(page: str, search_path: str, tmp_path: Path) -> None:
    text, _, _ = (ROOT / "docs" / page).read_text().partition(PROJECT_HEADING)
    follow(text, tmp_path, search_path)
