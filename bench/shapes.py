"""Generated shaders, each large in one way. Their work is in proportion to `scale`."""

from collections.abc import Callable


def shader(body: str, declarations: str = "") -> str:
    return f"""\
StructuredBuffer<float4> In;
RWStructuredBuffer<float4> Out;
{declarations}
[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID) {{
    float4 sum = In[id];
{body}
    Out[id] = sum;
}}
"""


def unrolled_loops(scale: int) -> str:
    return shader(f"""\
    [unroll] for (uint z = 0; z < {4 * scale}; z++)
        [unroll] for (uint y = 0; y < 8; y++)
            [unroll] for (uint x = 0; x < 8; x++)
                sum += In[id + 64 * z + 8 * y + x] * (1.0 / (1 + x + y + z));""")


def statements(scale: int) -> str:
    lines = [
        f"    float4 v{i} = v{i - 1}.yzwx * {i}.5 + v{i // 2};" for i in range(1, 1000 * scale + 1)
    ]
    return shader("\n".join(["    float4 v0 = sum;", *lines, f"    sum = v{len(lines)};"]))


def branches(scale: int) -> str:
    return shader(
        "\n".join(
            f"    if (sum.x > {i}.5) sum += In[{i}]; else Out[{i}] = sum.wzyx;"
            for i in range(200 * scale)
        )
    )


def calls(scale: int) -> str:
    numbers = range(200 * scale)
    functions = "\n".join(
        f"void step{i}(inout float4 v, float k) {{ if (k > {i}) return; v = v.yzwx * k + {i}; }}"
        for i in numbers
    )
    return shader("\n".join(f"    step{i}(sum, sum.x);" for i in numbers), functions)


def uncalled_functions(scale: int) -> str:
    functions = "\n".join(
        f"float3 shade{i}(float3 n, float3 l) {{ return pow(saturate(dot(n, l)), {i}) * n; }}"
        for i in range(1000 * scale)
    )
    return shader("", functions)


def macros(scale: int) -> str:
    numbers = range(300 * scale)
    definitions = [
        "#define PASTE(a, b) a##b",
        "#define MIX(a, b, t) ((a) + ((b) - (a)) * (t))",
        *(f"#define STEP{i}(v) MIX(v, (v).wzyx, PASTE({i}, .0))" for i in numbers),
    ]
    uses = [f"#if defined(STEP{i})\n    sum = PASTE(STEP, {i})(sum);\n#endif" for i in numbers]
    return shader("\n".join(uses), "\n".join(definitions))


def long_vector_shader(lines: list[str]) -> str:
    body = "\n".join(lines)
    return f"""\
typedef vector<float, 1024> Long;
ByteAddressBuffer In;
RWByteAddressBuffer Out;
[numthreads(64, 1, 1)]
void main(uint id : SV_DispatchThreadID) {{
    Long v = In.Load<Long>(4096 * id), w = In.Load<Long>(0);
{body}
    Out.Store(4096 * id, v);
}}
"""


def long_vector_statements(scale: int) -> str:
    return long_vector_shader(
        [f"    v = max(v * w + {i}.5, In.Load<Long>({4 * i}));" for i in range(100 * scale)]
    )


def long_vector_loops(scale: int) -> str:
    return long_vector_shader(
        [
            f"    for (uint i = {i}; i < id; i++) {{ v += WaveActiveSum(v * w); v[i] = w[i / 2]; }}"
            for i in range(50 * scale)
        ]
    )


def specialisations(scale: int) -> str:
    numbers = range(1024 * scale)
    table = [
        "template <uint N> struct Weight;",
        *(f"template <> struct Weight<{i}> {{ static const uint value = {i}; }};" for i in numbers),
    ]
    return shader("\n".join(f"    sum.x += Weight<{i}>::value;" for i in numbers), "\n".join(table))


def array_filled_until_a_break(scale: int) -> str:
    count = 820 * scale
    return shader(f"""\
    float a[{count}] = (float[{count}])0;
    [unroll] for (uint i = 0; i < {count}; i++) {{
        if (In[i].x > sum.x) break;
        a[i] = In[i].y;
    }}
    [unroll] for (uint j = 0; j < {count}; j++) sum = sum.yzwx * a[j];""")


def fields_set_between_returns(scale: int) -> str:
    numbers = range(400 * scale)
    fields = "".join(f" float f{i};" for i in numbers)
    sets = "\n".join(f"    s.f{i} = In[{i}].x; if (s.f{i} > x) return;" for i in numbers)
    uses = "\n".join(f"    sum = sum.yzwx * s.f{i};" for i in numbers)
    return shader(
        f"    S s = (S)0;\n    fill(s, sum.x);\n{uses}",
        f"struct S {{{fields} }};\nvoid fill(inout S s, float x) {{\n{sets}\n}}",
    )


def loops_with_a_break(scale: int) -> str:
    return shader(
        "\n".join(
            f"    for (uint i = {i}; i < id; i++) {{ if (sum.x > {i}) break; sum += In[i]; }}"
            for i in range(1000 * scale)
        )
    )


def variables_set_in_branches(scale: int) -> str:
    numbers = range(1000 * scale)
    sets = [f"    float v{i} = 1; if (id > {i}) v{i} = In[{i}].x;" for i in numbers]
    return shader("\n".join([*sets, *(f"    sum = sum.yzwx * v{i};" for i in numbers)]))


SHAPES: list[Callable[[int], str]] = [
    unrolled_loops,
    statements,
    branches,
    calls,
    uncalled_functions,
    macros,
    long_vector_statements,
    long_vector_loops,
    specialisations,
    array_filled_until_a_break,
    fields_set_between_returns,
    loops_with_a_break,
    variables_set_in_branches,
]


def profile_of(shape: Callable[[int], str]) -> str:
    return "cs_6_9" if shape.__name__.startswith("long_vector") else "cs_6_0"
