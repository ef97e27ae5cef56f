"""Small shaders for the tests of the command line and the library."""

from pathlib import Path

CS = ("-T", "cs_6_0")
EMPTY = "[numthreads(1, 1, 1)] void main() {}\n"
# Each value of the macro N gives another container.
STORE_N = """\
RWStructuredBuffer<uint> Out;
[numthreads(1, 1, 1)] void main() { Out[0] = N; }
[numthreads(2, 1, 1)] void other() { Out[1] = N; }
"""
BROKEN = "[numthreads(1, 1, 1)] void main() {\n    missing = 1;\n}\n"
# It compiles, with a warning of -Wconversion at line 3.
TRUNCATES = """\
RWStructuredBuffer<float4> Data;
[numthreads(1, 1, 1)] void main() {
    Data[0].xy = Data[1];
}
"""


def write_files(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def names_in(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.iterdir())
