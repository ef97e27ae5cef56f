"""The shader models at which a declaration or an option becomes valid."""

import pytest

from harness.tools import Program

SHADER = """
QUALIFIER RWStructuredBuffer<uint> Out;
ATTRIBUTE [numthreads(1, 1, 1)] void main() { Out[0] = VALUE; }
"""
DEFAULTS = {"QUALIFIER": "", "ATTRIBUTE": "", "VALUE": "1"}


@pytest.mark.parametrize(
    ("options", "defines", "model"),
    [
        # PINS: FIRST_MODEL_WITH_DENORM_MODES
        (["-denorm", "ftz"], {}, 2),
        # PINS: FIRST_MODEL_WITH_WAVE_SIZE
        ([], {"ATTRIBUTE": "[WaveSize(32)]"}, 6),
        # PINS: FIRST_MODEL_WITH_WAVE_SIZE_RANGE
        ([], {"ATTRIBUTE": "[WaveSize(16, 32)]"}, 8),
        # PINS: FIRST_MODEL_WITH_REORDER_COHERENCE
        ([], {"QUALIFIER": "reordercoherent"}, 9),
        # PINS: FIRST_MODEL_WITH_VECTORS
        ([], {"VALUE": "((vector<uint, 8>)1)[0]"}, 9),
        # PINS: LAST_MODEL_THAT_VALIDATES_COUNTERS
        ([], {"VALUE": "Out.IncrementCounter() + Out.DecrementCounter()"}, 6),
    ],
)
def test_shader_is_valid_from_the_pinned_model(
    compiler: Program, options: list[str], defines: dict[str, str], model: int
) -> None:
    lines = [f"#define {name} {text}\n" for name, text in (DEFAULTS | defines).items()]
    (compiler.cwd / "a.hlsl").write_text("".join(lines) + SHADER)
    compiler("-T", f"cs_6_{model}", *options, "a.hlsl", "-Fo", "a.dxil")
    compiler.refuses("-T", f"cs_6_{model - 1}", *options, "a.hlsl", "-Fo", "a.dxil")


@pytest.mark.parametrize(
    ("newest", "later"), [("cs_6_9", "cs_6_10"), ("rootsig_1_1", "rootsig_1_2")]
)
def test_profiles_end_at_the_newest_that_is_pinned(hlslc: Program, newest: str, later: str) -> None:
    # PINS: NEWEST_MODEL NEWEST_ROOT_SIGNATURE
    (hlslc.cwd / "a.hlsl").write_text('#define RS "UAV(u0)"\n[numthreads(1, 1, 1)] void main() {}')
    entry = "main" if newest.startswith("cs") else "RS"
    hlslc("-T", newest, "-E", entry, "a.hlsl", "-Fo", "a.bin")
    assert later in hlslc.refuses("-T", later, "-E", entry, "a.hlsl", "-Fo", "a.bin")
