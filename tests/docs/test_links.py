"""Each link of the manual leads to a file, and to a heading of it if it names one."""

import re
from pathlib import Path

import pytest

from harness.tools import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


def prose_of(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def links_of(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each link that stays within the project."""
    prose = re.sub(r"`[^`]*`", "", prose_of(page))
    return [
        ((page.parent / file).resolve() if file else page, anchor)
        for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose)
    ]


def anchors_of(page: Path) -> list[str]:
    """As GitHub derives them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_resolve(page: Path) -> None:
    for file, anchor in links_of(page):
        assert file.exists()
        assert not anchor or anchor in anchors_of(file)


def test_readme_lists_every_page() -> None:
    listed = {file for file, _ in links_of(ROOT / "README.md")}
    assert set(ROOT.glob("docs/**/*.md")) <= listed
