"""A batch scans each file once, and its compiles see what single runs do."""

from harness.samples import write_files
from harness.tools import Program

HEADER = """
#warning this opens no comment: /*
seen // */
plain NAME twice(NAME,
    3) spl\\
it "text" a\u00a0b # not a directive
#if MODE == 1
#define plain changed
#elif MODE == 2
don't
#endif
plain /* comment */ end
"""


def test_batch_gives_the_text_and_messages_of_single_runs(hlslc: Program) -> None:
    source = '#define twice(a, b) a b a b\n#include "h.h"\n#include "sub/../h.h"\nlast'
    write_files(hlslc.cwd, {"a.hlsl": source, "h.h": HEADER, "sub/empty": ""})
    options = ["-DMODE=0", "-DMODE=1 -DNAME=x", "-DMODE=2", "-DMODE=0 -Dend="]
    lines = [f"a.hlsl {option} -P -Fi {i}.i" for i, option in enumerate(options)]
    singles = [hlslc(*line.split()).stderr for line in lines]
    texts = [(hlslc.cwd / f"{i}.i").read_text() for i in range(len(lines))]
    assert len(set(texts)) == len(texts)

    write_files(hlslc.cwd, {"jobs": "\n".join(lines).replace(".i", ".batch")})
    messages = hlslc("--batch", "jobs", "-j", "1").stderr
    assert [(hlslc.cwd / f"{i}.batch").read_text() for i in range(len(lines))] == texts
    assert messages.count("warning:") == "".join(singles).count("warning:") > 0
