"""The manual's table of warnings follows the compiler's."""

import re

from harness.tools import ROOT


def test_every_warning_is_described_with_its_treatment() -> None:
    table = (ROOT / "support/warnings.def").read_text()
    rows = re.findall(r'^WARNING\(\w+,\s*"(.+)",\s*(\w+),\s*(\w+)\)', table, re.M)
    manual = (ROOT / "docs/diagnostics.md").read_text().partition("## Warnings")[2]
    described = {
        (name, str("off by default" not in cell).lower(), str("†" not in cell).lower())
        for cell in re.findall(r"^\| (`.*?) \|", manual, re.M)
        for name in re.findall(r"`(.+?)`", cell)
    }
    assert described == set(rows)
