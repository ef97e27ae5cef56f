"""Vertex and pixel shaders, in pipelines and under --compare."""

import pytest

from harness.tools import Done, Program
from harness.words import out_words
from runner.shaders import BUFFERS, Mapping, pipeline, save

SAME, DIFFERENT, UNDECIDED, ERROR = range(4)
DECLARATIONS = (
    "Texture2D<float> T; SamplerState S; FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP> Feedback;"
)
PIXEL = "float main(float2 uv : UV, float4 at : SV_Position{}) : SV_Target"
VERTEX = "float main(float2 uv : UV, uint id : SV_VertexID{}) : FOG"
ID = "uint id = uint(at.x) + 2 * uint(at.y);"


def build(hlslc: Program, head: str, body: str, more: str = "", name: str = "a") -> str:
    """`more` is further parameters. The body is line 5."""
    entry = head.format(more and f", {more}")
    (hlslc.cwd / f"{name}.hlsl").write_text(f"{BUFFERS}{DECLARATIONS}\n{entry} {{\n{body}\n}}\n")
    profile = "ps_6_8" if "SV_Target" in head else "vs_6_8"
    hlslc("-T", profile, "-Od", f"{name}.hlsl", "-Fo", f"{name}.dxil")
    return f"{name}.dxil"


def expect(description: Mapping, name: str, values: list[float]) -> None:
    buffer = next(buffer for buffer in description["Buffers"] if buffer["Name"] == name)
    description["Buffers"].append(buffer | {"Name": f"Right{name}", "Data": values})
    rule = {"Result": name, "Rule": "BufferExact", "Actual": name, "Expected": f"Right{name}"}
    description.setdefault("Results", []).append(rule)


def drawing(output: str, **keys: object) -> Mapping:
    """Four points, whose output starts as -1."""
    description = pipeline()
    description["Buffers"] += [
        {"Name": "UV", "Format": "Float32", "Channels": 2, "Data": [1, 0, 3, 0, 7, 8, 15, 8]},
        {"Name": "Color", "Format": "Float32", "Data": [-1] * 4},
        {"Name": "Mask", "Format": "Bool", "Data": [1, 1, 1, 0]},
    ]
    description["Draw"] = {
        "Inputs": [{"Semantic": "uv0", "Name": "UV"}],
        "Outputs": [{"Semantic": output, "Name": "Color"}],
        **keys,
    }
    return description


def quad(**keys: object) -> Mapping:
    return drawing("SV_Target", **{"Width": 2, "Height": 2} | keys)


@pytest.mark.parametrize(
    ("more", "body", "colors"),
    [
        ("", "return uv.x + uv.y;", [1, 3, 15, 23]),
        ("", "return at.x + 10 * at.y + 100 * at.w;", [105.5, 106.5, 115.5, 116.5]),
        ("", "return ddx_fine(uv.x);", [2, 2, 8, 8]),
        ("", "return ddy_coarse(uv.x);", [6, 6, 6, 6]),
        ("", "clip(uv.x - 2); return ddx_fine(uv.x);", [-1, 2, 8, 8]),
        ("", "for (;;) { if (uv.x > 0) discard; if (uv.x < 0) return 1; }", [-1] * 4),
        ("", "return EvaluateAttributeSnapped(uv, int2(-8, 4)).x;", [1.5, 5, 4.5, 14]),
        ("", "return EvaluateAttributeCentroid(uv).x;", [1, 3, 7, 15]),
        ("", "return GetRenderTargetSampleCount() + GetRenderTargetSamplePosition(0).x;", [1] * 4),
        ("bool f : SV_IsFrontFace, uint c : SV_Coverage", "return f + 2 * c;", [3] * 4),
    ],
)
def test_pixels(
    hlslc: Program, hlslc_run: Program, more: str, body: str, colors: list[float]
) -> None:
    expect(description := quad(), "Color", colors)
    hlslc_run("--strict", save(hlslc, description), build(hlslc, PIXEL, body, more))


@pytest.mark.parametrize(
    ("attribute", "body", "words"),
    [
        ("", "Out[id] = 5; if (id == 1) discard; Out[id] += 2;", [7, 5, 7, 0]),
        ("", "InterlockedAdd(Out[0], 1);", [3, 0, 0, 0]),
        ("", "Out[id] = WaveActiveSum(1 << id);", [7, 7, 7, 0]),
        ("[WaveOpsIncludeHelperLanes]", "Out[id] = WaveActiveSum(1 << id);", [15, 15, 15, 0]),
        ("", "if (id == 0) discard; Out[id] = 1 + WaveIsFirstLane();", [0, 2, 1, 0]),
        ("", "Out[id] = 1 + WaveActiveAllEqual(id < 3);", [2, 2, 2, 0]),
        ("", "Out[id] = 1 + QuadReadAcrossX(IsHelperLane());", [1, 1, 2, 0]),
        ("", "for (;;) if (WaveReadLaneFirst(id) == id) break; Out[id] = 1;", [1, 1, 1, 0]),
    ],
)
def test_helpers(
    hlslc: Program, hlslc_run: Program, attribute: str, body: str, words: list[int]
) -> None:
    shader = build(hlslc, attribute + PIXEL, f"{ID} {body} return 1;")
    assert out_words(hlslc_run(save(hlslc, quad(Covered="Mask")), shader).stdout)[:4] == words


def test_a_discard_uncovers_its_pixel(hlslc: Program, hlslc_run: Program) -> None:
    description = quad(Covered="Mask")
    expect(description, "Mask", [0, 1, 1, 0])
    expect(description, "Color", [-1, 3, 7, -1])
    hlslc_run(save(hlslc, description), build(hlslc, PIXEL, "clip(uv.x - 2); return uv.x;"))


def test_an_input_at_each_vertex(hlslc: Program, hlslc_run: Program) -> None:
    description = quad(Inputs=[{"Semantic": "A", "Name": "Corners"}])
    corners = [[1] * 4, [2] * 4, [3] * 4]
    description["Buffers"].append(
        {"Name": "Corners", "Format": "Float32", "ArraySize": 3, "Data": corners}
    )
    expect(description, "Color", [31] * 4)
    body = "return GetAttributeAtVertex(a, 0) + 10 * GetAttributeAtVertex(a, 2);"
    hlslc_run(save(hlslc, description), build(hlslc, PIXEL, body, "nointerpolation float a : A"))


@pytest.mark.parametrize("size", ["4", "32", "128"])
def test_an_image_larger_than_a_wave(hlslc: Program, hlslc_run: Program, size: str) -> None:
    description = quad(Width=10, Height=12, Inputs=[])
    description["Buffers"][3]["Data"] = [0] * 120
    expect(description, "Color", list(range(120)))
    shader = build(hlslc, PIXEL, "return floor(at.x) + 10 * floor(at.y) * ddy(at.y);")
    hlslc_run("--wave-size", size, save(hlslc, description), shader)


def test_vertices(hlslc: Program, hlslc_run: Program) -> None:
    description = drawing("ROWS2", Vertices=4)
    description["Shaders"] = [{"Stage": "Vertex"}]
    description["Draw"]["Inputs"].append({"Semantic": "SV_ViewID", "Name": "Mask"})
    expect(description, "Color", [111, 113, 0, 0])
    body = "rows = (float[2])0; rows[id < 2] = uv.x + 10 * view + 100; return 0;"
    shader = build(hlslc, VERTEX, body, "uint view : SV_ViewID, out float rows[2] : ROWS1")
    hlslc_run("--strict", save(hlslc, description), shader)


@pytest.mark.parametrize(
    ("keys", "status", "message"),
    [
        ({"Inputs": []}, ERROR, "the shader reads UV0, which is not among the Inputs"),
        ({"Width": 3}, ERROR, "pixels run in quads, so the Width must be even"),
        ({"Height": 4}, ERROR, "'UV' has 8 values, but needs its 2 Channels for 8 pixels"),
        ({"Vertices": 4}, ERROR, "Vertices"),
        ({"Outputs": [{"Semantic": "SV_Target1", "Name": "Color"}]}, DIFFERENT, "is not among"),
        ({"Inputs": [{"Semantic": "UV", "Name": "UV"}] * 2}, DIFFERENT, "is given twice"),
    ],
)
def test_a_bad_draw(
    hlslc: Program, hlslc_run: Program, keys: Mapping, status: int, message: str
) -> None:
    shader = build(hlslc, PIXEL, "return uv.x;")
    done = hlslc_run.run("--strict", save(hlslc, quad(**keys)), shader)
    assert done.returncode == status
    assert message in done.stderr


def test_a_warning_names_its_pixel(hlslc: Program, hlslc_run: Program) -> None:
    body = f"{ID} float many[30] = (float[30])0; many[In[0]] = 1; return many[10 * id];"
    shader = build(hlslc, PIXEL, body)
    assert "pixel (1, 1) reads element 30" in hlslc_run(save(hlslc, quad()), shader).stderr


def compare(hlslc: Program, hlslc_run: Program, head: str, more: str, a: str, b: str) -> Done:
    return hlslc_run.run(
        "--compare", build(hlslc, head, a, more, "a"), build(hlslc, head, b, more, "b")
    )


SAMPLE = "T.Sample(S, uv)"
FLAT = "nointerpolation float a : A"
DIFFERENCES = {
    "column": ("", "return uv.x;", "return uv.y;"),
    "row": ("float a[2] : A", "return a[0];", "return a[1];"),
    "position": ("", "return at.x;", "return floor(at.x);"),
    "far pixel": ("", "return uv.x;", "return at.x == 1234.5 ? 0 : uv.x;"),
    "landmark": ("uint k : K", "return 1;", "return k == 0x12345 ? 2 : 1;"),
    "lost discard": ("", "clip(uv.x - 0.5); return 1;", "return 1;"),
    "discard at a tie": ("", "clip(uv.x - 7); return 1;", "if (uv.x <= 7) discard; return 1;"),
    "tie at a centroid": ("centroid float a : A", "return a < 7;", "return a <= 7;"),
    "write above a discard": (
        "",
        "clip(uv.x - 0.5); Out[at.x + 99 * at.y] = 77; return 1;",
        "Out[at.x + 99 * at.y] = 77; clip(uv.x - 0.5); return 1;",
    ),
    "axis": ("", "return ddx(uv.x);", "return ddy(uv.x);"),
    "fine": ("", "return ddx_fine(uv.x);", "return ddx_coarse(uv.x);"),
    "level": ("", f"return {SAMPLE};", "return T.SampleLevel(S, uv, 0);"),
    "bias": ("", f"return {SAMPLE};", "return T.SampleBias(S, uv, 1);"),
    "coordinates sunk into a branch": (
        "",
        "float t = T.Sample(S, uv * uv); [branch] if (at.x > 1) return t; return 0;",
        "[branch] if (at.x > 1) return T.Sample(S, uv * uv); return 0;",
    ),
    "helpers": ("", "return QuadReadAcrossX(IsHelperLane());", "return 0;"),
    "centroid": ("", "return EvaluateAttributeCentroid(uv).x;", "return uv.x;"),
    "sample": ("", *(f"return EvaluateAttributeAtSample(uv, {n}).x;" for n in (0, 1))),
    "offset": ("", *(f"return EvaluateAttributeSnapped(uv, int2(1, {n})).x;" for n in (1, 2))),
    "vertex": (FLAT, *(f"return GetAttributeAtVertex(a, {n});" for n in (1, 2))),
    "sample position": ("", *(f"return GetRenderTargetSamplePosition({n}).y;" for n in (0, 1))),
    "coverage": ("uint c : SV_Coverage, uint s : SV_SampleIndex", "return c;", "return s;"),
    "face": ("bool f : SV_IsFrontFace", "return f;", "return 1;"),
    "depth": ("out float d : SV_Depth", "d = uv.x; return 1;", "d = uv.y; return 1;"),
    "feedback": (
        "",
        *(f"Feedback.WriteSamplerFeedbackBias(T, S, uv, {n}); return 1;" for n in (0, 1)),
    ),
}


@pytest.mark.parametrize("name", DIFFERENCES)
def test_pixel_shaders_that_differ(hlslc: Program, hlslc_run: Program, name: str) -> None:
    done = compare(hlslc, hlslc_run, PIXEL, *DIFFERENCES[name])
    assert (done.returncode, done.stdout[:10]) == (DIFFERENT, "different:")


@pytest.mark.parametrize(
    ("more", "first", "second"),
    [
        ("", "return uv.x / 3 * uv.y;", "return uv.x * uv.y / 3;"),
        ("", "clip(uv.x - 0.5); return 1;", "if (uv.x < 0.5) discard; return 1;"),
        ("", "clip(uv.x); return uv.x < 0 ? 5 : 1;", "clip(uv.x); return 1;"),
        ("", "return IsHelperLane();", "return 0;"),
        # In a branch a derivative is undefined, unless its operand comes from before the branch.
        (
            "",
            "float t = ddx(exp(uv.x)); [branch] if (at.x > 1) t += ddx(exp(uv.x)); return t;",
            "float t = ddx(exp(uv.x)); [branch] if (at.x > 1) t += t; return t;",
        ),
        (
            "",
            "float e = exp(uv.x), t = ddx(e); [branch] if (at.x > 1) return t; return sin(uv.y);",
            "float e = exp(uv.x); [branch] if (at.x > 1) return ddx(e); return sin(uv.y);",
        ),
        (FLAT, "return 1 + ddx(a);", "return 1;"),
        (FLAT, "return GetAttributeAtVertex(a, 0);", "return a;"),
    ],
)
def test_pixel_shaders_that_agree(
    hlslc: Program, hlslc_run: Program, more: str, first: str, second: str
) -> None:
    assert compare(hlslc, hlslc_run, PIXEL, more, first, second).returncode == SAME


def test_a_difference_names_its_output(hlslc: Program, hlslc_run: Program) -> None:
    done = compare(hlslc, hlslc_run, VERTEX, "", "return 1;", "return id == 5000 ? 2 : 1;")
    assert "FOG0.x of vertex 5000 is 1 against 2" in done.stdout


@pytest.mark.parametrize(
    ("parameters", "status"),
    [
        ("float b : b0, float a : A", SAME),
        ("float a : B, float b : A", DIFFERENT),
        ("float a : A, noperspective float b : B", DIFFERENT),
    ],
)
def test_an_input_goes_by_its_semantic(
    hlslc: Program, hlslc_run: Program, parameters: str, status: int
) -> None:
    first = build(hlslc, PIXEL, "return a - b;", "float a : A, float b : B", "a")
    second = build(hlslc, PIXEL, "return a - b;", parameters, "b")
    assert hlslc_run.run("--compare", first, second).returncode == status


def test_stages_that_differ(hlslc: Program, hlslc_run: Program) -> None:
    shaders = build(hlslc, PIXEL, "return 1;"), build(hlslc, VERTEX, "return 1;", name="b")
    done = hlslc_run.run("--compare", *shaders)
    assert done.returncode == DIFFERENT
    assert done.stdout == "different: the stage is pixel against vertex\n"


def test_a_library_is_not_run(hlslc: Program, hlslc_run: Program) -> None:
    (hlslc.cwd / "a.hlsl").write_text("export float twice(float x) { return 2 * x; }")
    hlslc("-T", "lib_6_6", "a.hlsl", "-Fo", "a.dxil")
    done = hlslc_run.run("--compare", "a.dxil", "a.dxil")
    assert (done.returncode, done.stdout[:10]) == (UNDECIDED, "undecided:")
    done = hlslc_run.run(save(hlslc, pipeline()), "a.dxil")
    assert done.returncode == ERROR
    assert "not a compute, vertex or pixel shader" in done.stderr
