"""--compare: what it must let pass, and what it must notice."""

import pytest

from harness.tools import Done, Program
from runner.shaders import compile_shader

SAME, DIFFERENT, UNDECIDED = range(3)
DECLARATIONS = (
    "cbuffer C { uint width, count; float x, y; }; Texture2D<float> T; RWTexture2D<float> Image;"
    "SamplerState S[2]; AppendStructuredBuffer<uint> List; groupshared uint shared_words[8];"
    "groupshared uint row[32]; ByteAddressBuffer Raw; Texture2D<uint2> Pairs;"
    "RWStructuredBuffer<uint> Bindless[] : register(u0, space1);"
    "struct Item { uint count, kind; uint64_t key; }; StructuredBuffer<Item> Items;"
)
BARRIER = "GroupMemoryBarrierWithGroupSync();"
HEAP = (
    "RWStructuredBuffer<uint> a = ResourceDescriptorHeap[width];"
    "RWStructuredBuffer<uint> b = ResourceDescriptorHeap[count];"
)
UNDEFINED = "uint few[8]; few[In[0] % 2] = 1; uint undefined = few[2 + In[1] % 2];"


def compare(hlslc: Program, hlslc_run: Program, first: str, second: str, *options: str) -> Done:
    containers = [
        compile_shader(hlslc, body, "-Od", declarations=DECLARATIONS, threads=32, name=name)
        for name, body in (("a", first), ("b", second))
    ]
    return hlslc_run.run("--compare", *options, *containers)


def store(expression: str) -> str:
    return f"float t = T[uint2(id, 0)]; Image[uint2(id, 0)] = {expression};"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (store("(t + x) + y"), store("t + (x + y)")),
        (store("(t + 1000) - 1000"), store("t")),
        (store("floor(id / x * x) + 1"), store("id + 1")),
        ("Out[id] = asuint(x / y * id);", "Out[id] = asuint(x * id / y);"),
        # The order of two branches decides a race.
        (
            "if (id & 1) List.Append(id); else List.Append(~id);",
            "if (~id & 1) List.Append(~id); else List.Append(id);",
        ),
        (
            "Out[id] = id; Out[99] = shared_words[id % 8];",
            "Out[id] = id; Out[99] = ~shared_words[id % 8];",
        ),
        ("", ""),
        (store("frac((id + 0.5) * x + 0.5 * x)"), store("frac((id + 1) * x)")),
        # Which NaN an operation gives
        (
            "Out[id] = id << 16 | f32tof16(sqrt(-x * x - 9));",
            "Out[id] = id << 16 | f32tof16(-sqrt(-x * x - 9));",
        ),
        (
            "Out[id] = f32tof16(asfloat(In[id] | 0x7fc00000));",
            "Out[id] = f32tof16(asfloat(In[id] | 0xffe00000));",
        ),
        ("Out[id] = id; Out[99] = asuint(sqrt(-9 - x * x));", "Out[id] = id; Out[99] = ~0u;"),
        # A compiler may put any value for an undefined address.
        (f"{UNDEFINED} Out[id] = id; Out[undefined] = 77;", "Out[id] = id; Out[20] = 77;"),
        (f"{UNDEFINED} Out[id] = id; Out[undefined] = 77;", "Out[id] = id; Out[12345] = 77;"),
        (
            f"{UNDEFINED} Out[id] = id; InterlockedAdd(Out[undefined + 99], 1);",
            "Out[id] = id; InterlockedAdd(Out[12345], 1);",
        ),
        (f"{UNDEFINED} Out[id] = id; Out[99] = In[undefined];", "Out[id] = id; Out[99] = In[7];"),
        # Fast arithmetic does not mind a division by zero.
        (store("(t - 1) / count + x / count"), store("(t - 1 + x) / count")),
        (store("saturate(t / y + x / y)"), store("saturate((t + x) / y)")),
        (store("t / y - x / y > 1e9"), store("(t - x) / y > 1e9")),
        (store("min(1 / (t / y + x / y), 5)"), store("min(1 / ((t + x) / y), 5)")),
        ("Out[id] = int(x / count - y / count);", "Out[id] = int((x - y) / count);"),
        ("Out[id] = isinf(x / count + y / count);", "Out[id] = isinf((x + y) / count);"),
        (store("mad(x, 1.0 / count, y / count)"), store("(x + y) / count")),
        # Two UAVs are two resources.
        (f"{HEAP} a[id] = 1; b[id] = 2;", f"{HEAP} b[id] = 2; a[id] = 1;"),
        (
            "Bindless[width & 0xffff][id] = 1; Bindless[count + 1][id] = 2;",
            "Bindless[count + 1][id] = 2; Bindless[width & 0xffff][id] = 1;",
        ),
        # Two loads may be merged, wherever they are.
        ("Out[id] = Raw.Load2(In[id]).y;", "Out[id] = Raw.Load(In[id] + 4);"),
        # A loop may be replaced by a formula, and then ends at once.
        (
            "uint n = 0; for (uint i = 0; i < count; i++) n += 3; Out[id] = n;",
            "Out[id] = 3 * count;",
        ),
        # Atomic operations need not be as many, if the result is the same.
        ("InterlockedAdd(Out[0], 1);", "if (id % 32 == 0) InterlockedAdd(Out[0], 32);"),
    ],
)
def test_same(hlslc: Program, hlslc_run: Program, first: str, second: str) -> None:
    done = compare(hlslc, hlslc_run, first, second)
    assert (done.returncode, done.stdout[:5]) == (SAME, "same:")


@pytest.mark.parametrize(
    ("first", "second", "where"),
    [
        ("Out[id] = In[id] + 1;", "Out[id] = In[id] - 1;", "u0, space0, element 0, byte 0 is"),
        (
            "Out[id] = 77;",
            "Out[id] = 77; Out[id + 1000] = 77;",
            "element 1000, byte 0 is",
        ),
        (store("t * x + y"), store("t * x + y * 1.001"), "texel (0, 0, 0).x"),
        (store("sqrt(t)"), store("sqrt(-t)"), "nan"),
        (store("T.SampleLevel(S[0], t, 1)"), store("T.SampleLevel(S[1], t, 1)"), "texel"),
        (
            "if (id < width && id > 20) Out[id] = x;",
            "if (id < width && id > 20) Out[id] = 9;",
            "element 21",
        ),
        # No one kind of input has both.
        ("if (x < -2 && y > 20) Out[id] = 5000;", "if (x < -2 && y > 20) Out[id] = 6000;", "5000"),
        ("Out[id] = count ? 1 : 2;", "Out[id] = count ? 1 : 3;", "against 3"),
        ("Out[id] = WaveActiveSum(In[id]);", "Out[id] = WavePrefixSum(In[id]);", "element 0"),
        (
            "shared_words[0] = 7; Out[id] = shared_words[id / 999];",
            "Out[id] = shared_words[id / 999];",
            "is 7",
        ),
        ("Out[id] = 1;", "while (Out[0] == Out[id / 999]) Out[1]++;", "only a.dxil ends"),
    ],
)
def test_different(hlslc: Program, hlslc_run: Program, first: str, second: str, where: str) -> None:
    done = compare(hlslc, hlslc_run, first, second)
    assert done.returncode == DIFFERENT
    assert where in done.stdout


def word(expression: str) -> str:
    return f"uint v = In[id]; Out[id] = {expression};"


def histogram(clear: str, update: str) -> str:
    return f"{clear} {BARRIER} {update} {BARRIER} Out[id] = shared_words[id % 8];"


CLEAR = "shared_words[id % 8] = 0;"
COUNT = "InterlockedAdd(shared_words[In[id] % 8], 1);"
SUM = "uint n = 0; for ({0} i = 0; i < {0}(count); i++) n += In[i]; Out[id] = n;"
LOCAL = "uint many[40] {}; many[In[id] % 40] = 5; Out[id] = many[id % 40];"
MISCOMPILES = {
    "shift": (word("v >> 4"), word("int(v) >> 4")),
    "shift of a constant buffer's word": (word("count >> 4"), word("int(count) >> 4")),
    "division": (word("v / 7"), word("int(v) / 7")),
    "comparison": (word("v < count"), word("int(v) < int(count)")),
    "widening": (word("uint64_t(v) >> 32"), word("int64_t(int(v)) >> 32")),
    "upper half": (word("Items[id].key >> 60"), word("int64_t(Items[id].key) >> 60")),
    "conversion to float": (store("In[id]"), store("int(In[id])")),
    "conversion from float": (word("uint(abs(T[id.xx]))"), word("int(abs(T[id.xx]))")),
    "lost mask": (word("v & 0x7fffffff"), word("v")),
    "abs of the least": (word("abs(int(v))"), word("min(abs(int(v)), 0x7fffffffu)")),
    "all ones": (word("v == 0xffffffff ? 1 : 2"), word("2")),
    "magic": (word("v == 0x12345678 ? 1 : 2"), word("2")),
    "magic in the second only": (word("2"), word("count == 0xdeadbeef ? 1 : 2")),
    "magic after arithmetic": (word("((count >> 4 & 0xfffff) ^ 0x999) + 7 == 0x54321"), word("0")),
    "magic in a raw buffer": (word("Raw.Load2(id * 8 + 64).y == 0x46464952"), word("0")),
    "magic in a texture": (word("Pairs[uint2(id, 0)].y == 0x46464952"), word("0")),
    "magic of 64 bits": (word("Items[id].key == 0x123456789abcdefull"), word("0")),
    "magic by way of memory": (
        f"row[id % 32] = In[id]; {BARRIER} Out[id] = row[31 - id % 32] == 0x12345678;",
        word("0"),
    ),
    "nested magic": (
        word(
            "width == 71717 && count == 82828 && v == 93939 && Items[0].kind == 60606 && x == 1234"
        ),
        word("0"),
    ),
    "case": (
        "Out[id] = 1; switch (count) { case 3: case 70001: Out[id] = 2; }",
        "Out[id] = 1; switch (count) { case 3: Out[id] = 2; }",
    ),
    "clamp": (word("min(count, 100)"), word("count")),
    "clamp of a trip count": (
        "for (uint i = 0; i < min(count, 100); i++) Out[id] += In[i];",
        "for (uint i = 0; i < count; i++) Out[id] += In[i];",
    ),
    "bound": (word("v < 100000"), word("v <= 100000")),
    "float clamp": (store("min(t, 65504)"), store("t")),
    "float bound": (store("t * 2 > 0.75"), store("t * 2 >= 0.75")),
    "tie": (store("round(t)"), store("floor(t + 0.5)")),
    "NaN test": (store("isnan(t) ? 1 : 2"), store("2")),
    "far thread": (word("id == 70001"), word("0")),
    "wide thread ID": (word("id"), word("id & 0xffff")),
    "sign of a trip count": (SUM.format("int"), SUM.format("uint")),
    "lost clear": (histogram(CLEAR, COUNT), histogram("", COUNT)),
    "lost clear beside unwritten memory": (
        histogram(CLEAR, COUNT) + "Out[999] = row[0];",
        histogram("", COUNT) + "Out[999] = row[0];",
    ),
    "lost clear of a local array": (LOCAL.format("= (uint[40])0"), LOCAL.format("")),
    "atomic": ("InterlockedAdd(Out[0], 1);", "Out[0] += 1;"),
    "shared atomic": (histogram(CLEAR, COUNT), histogram(CLEAR, "shared_words[In[id] % 8] += 1;")),
    "atomic beside a wave operation": (
        "InterlockedAdd(Out[0], WavePrefixSum(id));",
        "Out[0] += WavePrefixSum(id);",
    ),
    "atomic between groups": (
        "if (id % 32 == 0) InterlockedAdd(Out[0], 1);",
        "if (id % 32 == 0) Out[0] += 1;",
    ),
    "signed atomic": (
        "InterlockedMax(Out[id], In[id]);",
        "Out[id] = max(int(Out[id]), int(In[id]));",
    ),
    "lost barrier": (
        f"row[id % 32] = In[id]; {BARRIER} Out[id] = row[31 - id % 32];",
        "row[id % 32] = In[id]; Out[id] = row[31 - id % 32];",
    ),
    "lost guard": (store("count ? (t * t + 1) / count : 0"), store("(t * t + 1) / count")),
    "wave size": (word("WaveGetLaneCount()"), word("32")),
    "wrong UAV": (f"{HEAP} a[id] = 1; b[id] = 2;", f"{HEAP} a[id] = 1; a[id] = 2;"),
    "beside an undefined address": (
        f"{UNDEFINED} Out[id + 999] = id; Out[undefined] = 77;",
        "Out[id + 999] = id + 1; Out[0] = 77;",
    ),
    "beside a NaN": (
        "Out[id] = id << 16 | f32tof16(sqrt(-x * x - 99));",
        "Out[id] = id << 17 | f32tof16(sqrt(-x * x - 99));",
    ),
    "beside a division by zero": (store("t / count + x / count"), store("(t - x) / count")),
}


@pytest.mark.parametrize("name", MISCOMPILES)
def test_a_miscompile_shows(hlslc: Program, hlslc_run: Program, name: str) -> None:
    done = compare(hlslc, hlslc_run, *MISCOMPILES[name])
    assert (done.returncode, done.stdout[:10]) == (DIFFERENT, "different:")


def test_stores_that_never_run_leave_it_undecided(hlslc: Program, hlslc_run: Program) -> None:
    body = "if (width * width == 3) Out[id] = 1;"
    done = compare(hlslc, hlslc_run, body, body)
    assert done.returncode == UNDECIDED
    assert "undecided: of 5120 sets of inputs, 5120 wrote nothing" in done.stdout


def test_the_seed_fixes_the_inputs(hlslc: Program, hlslc_run: Program) -> None:
    outputs = [
        compare(hlslc, hlslc_run, store("t"), store("t + x"), "--seed", seed).stdout
        for seed in "112"
    ]
    assert outputs[0] == outputs[1] != outputs[2]
