"""The manual's table of warnings follows the compiler's."""

import re

from harness.tools import ROOT


def test_every_warning_is_described_with_its_treatment() -> None:
    table = (ROOT / "support/warnings.def").read_text()
    rows = re.findall(r'^WARNING\(\w+,\s*"(.+)",\s*(\w+),\s*(\w+)\)', table, re.M)
    manual = (ROOT / "docs/diagnostics.md").read_text().partition("## Warnings")[2]
    on, off = manual.split("These are off until")
    described = {
        (name, is_on, str("†" not in cell).lower())
        for text, is_on in ((on, "true"), (off, "false"))
        for cell in re.findall(r"^\| (`.*?) \|", text, re.M)
        for name in re.findall(r"`(.+?)`", cell)
    }
    assert described == set(rows)
