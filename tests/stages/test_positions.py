"""Vertex shaders that compute a position by the same expression round it alike."""

import re

import pytest

from harness.tools import Program

SHADER = """
float4 K;
Buffer<float> Table;
struct Vertex {{ float4 position : SV_Position; {qualifier} float3 other : OTHER; }};
Vertex main(float3 a : A, float3 b : B) {{
  Vertex v;
  v.other = 0;
  {code}
  return v;
}}
"""

# Each has statements in [[brackets]] that only the second shader has.
POSITIONS = {
    "a common factor": "[[v.other = a * K.x + 1;]] v.position = float4(a * K.x + b * K.x, 1);",
    "two scales": "[[v.other = a * K.x + 1;]] v.position = float4(a * K.x * K.y, 1);",
    "two constants": "float3 c = a * 0.1; c *= 3; [[v.other = c;]] v.position = float4(c, 1);",
    "a cancelled term": "float3 c = a + b - b; [[v.other = c;]] v.position = float4(c, 1);",
    "a divisor": "float3 c = a / 3; [[v.other = c;]] v.position = float4(c, 1);",
    "swapped factors": "[[v.other = b * a + 1;]] v.position = float4(a * b + a * b.yzx, 1);",
    "a light loop": """float c = a.x;
        for (int i = 1; i < 3; i++) { c += sin(i); [[v.other += cross(v.other, b) * Table[i];]] }
        v.position = c;""",
}


def position_formulas(listing: str) -> list[str]:
    """The expression of each component, in which the order of a sum's terms does not count."""
    definitions = dict(re.findall(r"^ +(%\w+) = (.*?)(?:, !.*)?$", listing, re.M))

    def formula(name: str) -> str:
        text = definitions[name]
        if text.startswith("phi"):
            return "phi"
        operands = [formula(used) for used in re.findall(r"%\d+", text)]
        order = sorted(operands) if text.startswith(("fadd", "fmul")) else operands
        return f"{re.sub(r'%[0-9]+', '_', text)} {order}"

    stored = re.findall(r"storeOutput.f32\(i32 5, i32 0, i32 0, i8 \d, float (%\d+)\)", listing)
    return [formula(name) for name in stored]


@pytest.mark.parametrize("qualifier", ["", "precise"])
@pytest.mark.parametrize("name", POSITIONS)
def test_other_outputs_do_not_change_the_position(
    hlslc: Program, name: str, qualifier: str
) -> None:
    def formulas(code: str, qualifier: str) -> list[str]:
        (hlslc.cwd / "a.hlsl").write_text(SHADER.format(code=code, qualifier=qualifier))
        hlslc("-T", "vs_6_0", "a.hlsl", "-Fc", "a.ll")
        listing = re.sub(r" fast| +;.*", "", (hlslc.cwd / "a.ll").read_text())
        return position_formulas(listing)

    alone = formulas(re.sub(r"\[\[.*?;\]\]", "", POSITIONS[name]), "")
    assert len(alone) >= 3
    assert formulas(re.sub(r"\[\[(.*?;)\]\]", r"\1", POSITIONS[name]), qualifier) == alone
