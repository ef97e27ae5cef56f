"""--dump-after, which prints what a stage has made."""

from pathlib import Path

import pytest

from harness.samples import CS, write_files
from harness.tools import Program

SHADER = """
RWBuffer<float> Out : register(u2);
float twice(float x) { return 2 * x; }
float unused() { return 0; }
[numthreads(8, 1, 1)]
void main(uint i : SV_GroupIndex) {
    float dead = sqrt(i);
    Out[i] = twice(i);
}
"""
STAGES = ["parse", "check", "emit", "optimize", "lower"]


@pytest.fixture(autouse=True)
def _shader(tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsl": SHADER})


def dump(hlslc: Program, stage: str, *args: str) -> str:
    return hlslc(*CS, "a.hlsl", "--dump-after", stage, *args).stdout


def test_untyped_tree_is_printed_without_being_checked(hlslc: Program, tmp_path: Path) -> None:
    source = "static const T a[2] = {-b, 1.5};\nvoid f() { for (;; a.x++) if (c) return; }"
    write_files(tmp_path, {"a.hlsl": "struct T;\n" + source})
    assert dump(hlslc, "parse").endswith("""
declaration
  type const static
    name T
  variable
    name a
    dimension
      integer 2
    value: list
      prefix -
        name b
      float 1.5
function
  type
    name void
  name f
  block
    for
      step: postfix ++
        member
          name a
          name x
      if
        name c
        then: return
""")


def test_typed_tree_has_conversions_and_only_what_is_reached(hlslc: Program) -> None:
    text = dump(hlslc, "check")
    assert "resource Out u2 : RWBuffer<float>\n" in text
    assert text.endswith("""
        call twice : float
          convert : float
            var i : uint
function twice : float
  in x : float
  return
    binary * : float
      constant 2 : float
      var x : float
""")
    assert "unused" not in text


def test_module_is_printed_after_each_step(hlslc: Program) -> None:
    emitted, optimized, lowered = (dump(hlslc, stage) for stage in ("emit", "optimize", "lower"))
    square_root = "call float @dx.op.unary.f32(i32 24"
    assert emitted == hlslc(*CS, "a.hlsl", "-emit-llvm").stdout
    assert square_root in emitted
    assert square_root not in optimized
    assert "@hlsl.handle" in optimized
    assert "@hlsl.handle" not in lowered
    assert "@dx.op.createHandle" in lowered


@pytest.mark.parametrize("stage", STAGES)
def test_dump_does_not_change_the_container(hlslc: Program, tmp_path: Path, stage: str) -> None:
    debug = ["-Zi", "-Qembed_debug"]
    hlslc(*CS, "a.hlsl", *debug, "-Fo", "plain")
    assert dump(hlslc, stage, *debug, "-Fo", "dumped")
    plain, dumped = (hlslc("-dumpbin", name).stdout for name in ("plain", "dumped"))
    code = [text[text.index("define") : text.index("ret void")] for text in (plain, dumped)]
    assert code[0].count("!dbg") == code[1].count("!dbg") > 0
    hlslc(*CS, "a.hlsl", "-Fo", "plain")
    dump(hlslc, stage, "-Fo", "dumped")
    assert (tmp_path / "dumped").read_bytes() == (tmp_path / "plain").read_bytes()


def test_unknown_stage_is_refused(hlslc: Program) -> None:
    assert "after --dump-after, found 'link'" in hlslc.refuses(*CS, "a.hlsl", "--dump-after=link")
