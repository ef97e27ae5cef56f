"""--structs, and the resources of the heap in the JSON."""

import json
import re
from pathlib import Path

import pytest
import yaml

from harness.samples import EMPTY, write_files
from harness.tools import ROOT, Program
from harness.words import out_words
from reflection.random_shader import RandomShader

STRICT = ["-Wall", "-Wextra", "-Werror"]
LANGUAGES = [["-xc", "-std=c11"], ["-xc++", "-std=c++11"], ["-xc", "-mms-bitfields"]]
NATIVE = ["-T", "cs_6_6", "-enable-16bit-types"]
HEAP = """
struct View { float3 eye; float2 size; };
struct Dead { float unused; };
RWStructuredBuffer<float> Out;
[shader("compute")] [numthreads(1, 1, 1)] void main() {
    ConstantBuffer<View> view = ResourceDescriptorHeap[0];
    RWStructuredBuffer<View> views = ResourceDescriptorHeap[1];
    StructuredBuffer<Dead> dead = ResourceDescriptorHeap[2];
    Out[0] = view.size.x + views[0].size.y;
}
"""

# The members of a struct, the declarations that those need, and some of its scalars in a constant
# buffer and in a structured one. Where C reaches a scalar in another way, that follows `=`.
LAYOUTS = {
    "array that shares its row": (
        "float c[3]; float d; float2 e[2][2]; int f; uint4 g[2]; float h[1]; bool i;",
        "",
        "c[1]=c[1][0] c[2]=c_last d e[0][1].y=e[0][1][1] e[1][0].x=e_last[0][0] "
        "e[1][1].y=e_last_last[1] f g[1][3] h[0]=h",
        "c[2] d e[1][0][1] f g[1][3] h[0]",
    ),
    "matrices": (
        "float3x3 a; float b; row_major float2x3 r; column_major int2x3 c[2]; double3x2 d;"
        "row_major float1x2 thin;",
        "",
        "a[2][1]=a[1][2] a[1][2]=a_last[1] b r[1][2] c[1][0][2]=c[1][2][0] d[2][1]=d[1][2] "
        "thin[0][1]",
        "a[2][1]=a[1][2] b r[1][2] c[1][0][2]=c[1][2][0] d[2][1]=d[1][2] thin[0][1]",
    ),
    "matrices that start within a row": (
        "float a; row_major float2x1 m; int b; row_major uint16_t1x3 n; int16_t c; int3x1 o[2];",
        "",
        "a m[0][0] m[1][0]=m_last[0] b n[0][2] c o[1][2][0]=o[1][0][2]",
        "a m[0][0] m[1][0] b n[0][2] c o[1][2][0]=o[1][0][2]",
    ),
    "narrow and wide scalars": (
        "int16_t a; uint64_t b; uint16_t3 c; double d[2]; uint16_t2x2 m; Wide e; int16_t f;",
        "enum class Wide : uint64_t { A };",
        "a b c[2] d[1]=d[1][0] m[1][0]=m[0][1] m[0][1]=m[1][0] e f",
        "a b c[2] d[1] m[1][0]=m[0][1] e f",
    ),
    "bit-fields": (
        "uint a : 3; int b : 5; uint : 2; uint c : 20; uint d : 9; uint16_t e : 4; uint64_t f : 40;"
        "uint : 0; Kind g : 4; float h;",
        "enum Kind { A };",
        "a b c d e f g h",
        "a b c d e f g h",
    ),
    "structs within": (
        "Inner a; float b; Inner c[2]; float4 d; ns::Box<float2, 2> e; float f; Empty g; int h;",
        "struct Inner { double x; float y; }; struct Empty {};"
        "namespace ns { template <typename T, int N> struct Box { T v[N]; }; }",
        "a.x=a_x a.y=a_y b c[1].y d[0] e.v[1].y=e_v_last[1] f h",
        "a.x a.y b c[1].y d[0] e.v[1][1] f h",
    ),
    "bases and names": (
        "Derived d; float4 and; float and_, near, padding_36, not; float2 a[2]; float a_last;",
        "struct Base { float x, y; }; struct Derived : Base { float x; };",
        "d.x d.y ((Base)s.d).x=d.x_2 and.x=and_2[0] and_ near=near_ padding_36 not=not_ "
        "a[1].x=a_last_2[0] a_last",
        "d.x d.y ((Base)s.d).x=d.x_2 and.x=and_2[0] and_ near=near_ a[1][0] a_last",
    ),
}
FILL = """
#include <stdio.h>
#include <string.h>
#include "a.h"
int main(void) {{
    {name} s;
    memset(&s, 0, sizeof s);
    {assignments}
    for (size_t i = 0; i < sizeof s; i++)
        printf("%u ", ((unsigned char *)&s)[i]);
}}
"""


def cc(folder: Path, *args: str) -> None:
    Program(Path("cc"), folder)(*STRICT, *args)


def compile_everywhere(folder: Path, source: str, *args: str) -> None:
    write_files(folder, {"user.c": source})
    for language in LANGUAGES:
        cc(folder, *language, *args, "-fsyntax-only", "user.c")


def filled_by_c(folder: Path, name: str, scalars: list[str]) -> list[int]:
    """The words of the struct once its scalars are 1, 2, 3 and so on."""
    assignments = " ".join(f"s.{scalar} = {i + 1};" for i, scalar in enumerate(scalars))
    write_files(folder, {"fill.c": FILL.format(name=name, assignments=assignments)})
    cc(folder, "fill.c", "-o", "fill")
    data = bytes(map(int, Program(folder / "fill", folder)().stdout.split()))
    return [int.from_bytes(data[at : at + 4], "little") for at in range(0, len(data), 4)]


def assert_shader_reads_what_c_wrote(
    hlslc: Program, runner: Program, source: str, name: str, scalars: dict[str, str]
) -> None:
    """`scalars` has each as the shader and as C reach it."""
    stores = " ".join(f"Out[{i}] = (uint){scalar};" for i, scalar in enumerate(scalars))
    main = f"RWStructuredBuffer<uint> Out;\n[numthreads(1, 1, 1)] void main() {{ {stores} }}"
    write_files(hlslc.cwd, {"a.hlsl": source + main})
    hlslc(*NATIVE, "a.hlsl", "-Fo", "a.dxil", "--structs", "a.h")
    words = filled_by_c(hlslc.cwd, name, list(scalars.values()))
    kinds = {"In": "StructuredBuffer" if "Structured" in source else "ConstantBuffer"}
    kinds["Out"] = "RWStructuredBuffer"
    binding = {"Register": 0, "Space": 0}
    resources = [{"Name": n, "Kind": kind, "DirectXBinding": binding} for n, kind in kinds.items()]
    buffers = [
        {"Name": "In", "Format": "UInt32", "Stride": 4 * len(words), "Data": words},
        {"Name": "Out", "Format": "UInt32", "Stride": 4, "Data": [0] * len(scalars)},
    ]
    pipeline = {"Buffers": buffers, "DescriptorSets": [{"Resources": resources}]}
    text = yaml.safe_dump(pipeline, default_flow_style=None, sort_keys=False)
    write_files(hlslc.cwd, {"a.yaml": text})
    assert out_words(runner("a.yaml", "a.dxil").stdout) == list(range(1, len(scalars) + 1))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("is_structured", [False, True], ids=["constant", "structured"])
def test_layout(hlslc: Program, hlslc_run: Program, layout: str, is_structured: bool) -> None:
    members, declarations, *listed = LAYOUTS[layout]
    buffer = "ConstantBuffer<S> s;\n"
    if is_structured:
        buffer = "StructuredBuffer<S> In;\n#define s In[0]\n"
    pairs = [item.split("=") for item in listed[is_structured].split()]
    scalars = {(pair[0] if "(" in pair[0] else f"s.{pair[0]}"): pair[-1] for pair in pairs}
    source = f"{declarations}\nstruct S {{ {members} }};\n{buffer}"
    name = "a_S" if is_structured else "a_S_cb"
    assert_shader_reads_what_c_wrote(hlslc, hlslc_run, source, name, scalars)
    compile_everywhere(hlslc.cwd, '#include "a.h"\n', "-pedantic")


def test_packoffset(hlslc: Program, hlslc_run: Program) -> None:
    source = """cbuffer Placed {
        float late : packoffset(c5.z);
        uint4 bits : packoffset(c0);
        float2 same : packoffset(c0);
        float a[2] : packoffset(c1);
        float within : packoffset(c1.w);
        uint64_t wide : packoffset(c3.z);
    }"""
    scalars = {name: name for name in ("late", "bits[3]", "same[1]", "within", "wide")}
    scalars["a[1]"] = "a[1][0]"
    assert_shader_reads_what_c_wrote(hlslc, hlslc_run, source, "a_Placed", scalars)
    compile_everywhere(hlslc.cwd, '#include "a.h"\n')


def test_headers_of_random_shaders_go_into_one_file(hlslc: Program, tmp_path: Path) -> None:
    seeds = range(100)
    write_files(tmp_path, {f"{n}.hlsl": RandomShader(n, n % 2 == 1).text() for n in seeds})
    jobs = [f"{n}.hlsl --structs {n}.h" + " -enable-16bit-types" * (n % 2) for n in seeds]
    write_files(tmp_path, {"jobs": "\n".join(jobs)})
    hlslc("--batch", "jobs")
    assert sum((tmp_path / f"{n}.h").read_text().count("offsetof") for n in seeds) > 1000
    compile_everywhere(tmp_path, "".join(f'#include "{n}.h"\n' for n in seeds))


def test_names_of_structs(hlslc: Program, tmp_path: Path) -> None:
    source = """
        namespace n { struct A { int a; }; template <int N> struct B { int b; }; }
        struct n_A { float c; };
        struct Held { StructuredBuffer<n::B<1> > one; StructuredBuffer<n::B<-1> > other; };
        float global;
        cbuffer and { n::A a; }
        tbuffer T { float t; }
        StructuredBuffer<n::A> First;
        AppendStructuredBuffer<n_A> Second;
        StructuredBuffer<float4> Plain;
        void f(uint i) { Held held; held.one = ResourceDescriptorHeap[i];
                         held.other = ResourceDescriptorHeap[i]; }
    """
    header = hlslc("-", "--structs", "-", "--struct-prefix=", stdin=source).stdout
    names = "Globals n_A_cb and_ T n_A n_A_2 n_B_1 n_B_1_2"
    assert re.findall(r"typedef struct (\w+)", header) == names.split()
    compile_everywhere(tmp_path, header, "-pedantic")


def test_headers_with_one_prefix_share_equal_structs(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsl": "cbuffer Same { float a; }\ncbuffer Own { float b[N]; }"})
    hlslc("a.hlsl", "-DN={1,2}", "--structs", "own{N}.h")
    hlslc("a.hlsl", "-DN=1", "-DM={1,2}", "--structs", "same{M}.h")
    hlslc("a.hlsl", "-DN=1", "-DM={1,2}", "--structs", "shared{M}.h", "--struct-prefix=s_")
    hlslc("a.hlsl", "-DN=2", "--structs", "clash.h", "--struct-prefix=s_")
    headers = ["own1", "own2", "own2", "same1", "same2", "shared1", "shared2"]
    source = "".join(f'#include "{name}.h"\n' for name in headers)
    compile_everywhere(tmp_path, source + "own1_Own a; own2_Own b; same2_Own c; s_Same d;\n")
    write_files(tmp_path, {"user.c": source + '#include "clash.h"\n'})
    assert "redefinition of" in Program(Path("cc"), tmp_path).refuses("-fsyntax-only", "user.c")


def test_header_alone_is_the_target_of_the_depfile(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsli": "float a;"})
    assert hlslc("a.hlsli", "--structs", "a.h", "-M").stdout == "a.h: a.hlsli\n"


def test_header_replaces_no_include(hlslc: Program, tmp_path: Path) -> None:
    write_files(tmp_path, {"a.hlsl": '#include "a.h"\n' + EMPTY, "a.h": "float a;"})
    assert "is also the input" in hlslc.refuses("a.hlsl", "--structs", "a.h")


def test_example_of_the_manual(hlslc: Program) -> None:
    page = (ROOT / "docs/reflection.md").read_text()
    ((source, shown),) = re.findall(r"```hlsl\n(.*\n)```\n\n```c\n([^`]*)```", page)
    assert shown in hlslc("-", "--stdin-name", "blur.hlsl", "--structs", "-", stdin=source).stdout


@pytest.mark.parametrize("profile", ["cs_6_6", "lib_6_6"])
def test_structs_of_the_heap(hlslc: Program, tmp_path: Path, profile: str) -> None:
    write_files(tmp_path, {"a.hlsl": HEAP})
    hlslc("-T", profile, "a.hlsl", "-Fo", "plain.dxil")
    hlslc("-T", profile, "a.hlsl", "-Fo", "a.dxil", "--reflect", "a.json", "--structs", "a.h")
    assert (tmp_path / "a.dxil").read_bytes() == (tmp_path / "plain.dxil").read_bytes()
    compile_everywhere(tmp_path, '#include "a.h"\na_View_cb constant; a_View element;\n')

    reflection = json.loads((tmp_path / "a.json").read_text())
    view, views = reflection.pop("heapResources")
    assert (view["type"], view["register"]) == ("ConstantBuffer", None)
    assert [member["offset"] for member in view["variables"][0]["members"]] == [0, 16]
    assert (views["type"], views["element"]["type"]) == ("RWStructuredBuffer", "View")
    assert [member["offset"] for member in views["element"]["members"]] == [0, 12]
    assert reflection == json.loads(hlslc("-dumpbin", "a.dxil", "--reflect", "-").stdout)
