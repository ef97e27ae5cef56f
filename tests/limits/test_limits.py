"""Input of any size ends in a container or in an error at a line, in bounded memory."""

import re
from collections.abc import Callable
from pathlib import Path

import pytest

from harness.tools import Done, Program, is_sanitized
from harness.wine import is_for_windows

DEEP = 200_000
MANY = 20_000
MEMORY_CAP = 2 << 30


def shader(body: str = "", before: str = "") -> str:
    return (
        f"RWByteAddressBuffer Out;\n{before}\n[numthreads(1, 1, 1)]\n"
        f"void main(uint i : SV_GroupIndex) {{\n{body}\n}}\n"
    )


def store(value: str, before: str = "") -> str:
    return shader(f"Out.Store(0, {value});", before)


def chain(first: str, link: str, count: int = 50) -> str:
    """After `first`, `count` lines in which <n> counts from 1 and <m> from 0."""
    lines = [link.replace("<n>", str(n + 1)).replace("<m>", str(n)) for n in range(count)]
    return "\n".join([first, *lines])


def nest(opening: str, middle: str, closing: str, depth: int = DEEP) -> str:
    return opening * depth + middle + closing * depth


def included_again(lines: str) -> str:
    return lines * DEEP + '#include "a.hlsl"'


Source = Callable[[], str]

BEYOND_A_LIMIT: dict[str, Source] = {
    "parentheses": lambda: store(nest("(", "i", ")")),
    "blocks": lambda: shader(nest("{", "", "}")),
    "ifs": lambda: shader("if (i) " * DEEP + ";"),
    "else ifs": lambda: shader("if (i) ; else " * DEEP + ";"),
    "unary operators": lambda: store("~" * DEEP + "i"),
    "a sum": lambda: store("i + " * DEEP + "i"),
    "choices": lambda: store("i ? 1 : " * DEEP + "i"),
    "casts": lambda: store("(uint)" * DEEP + "i"),
    "swizzles": lambda: store("i" + ".x" * DEEP),
    "calls": lambda: store(nest("abs(", "i", ")")),
    "initialisers": lambda: shader(f"uint a[1] = {nest('{', 'i', '}')};"),
    "namespaces": lambda: shader(before=nest("namespace n {", "", "}")),
    "structs": lambda: shader(before=nest("struct { ", "int x;", "} s;")),
    "dimensions": lambda: shader("uint a" + "[1]" * DEEP + ";"),
    "template arguments": lambda: shader(
        nest("W<", "int", " >") + " w;", "template <typename T> struct W { T x; };"
    ),
    "parentheses in #if": lambda: shader(before=f"#if {nest('(', '1', ')')}\n#endif"),
    "macro calls": lambda: store(nest("F(", "i", ")"), "#define F(x) x"),
    "macros that double": lambda: shader("M50", chain("#define M0 ;", "#define M<n> M<m> M<m>")),
    "macros that double nothing": lambda: shader(
        "M50", chain("#define M0", "#define M<n> M<m> M<m>")
    ),
    "macros that double in #if": lambda: shader(
        "#if M50\n#endif", chain("#define M0 1", "#define M<n> M<m> + M<m>")
    ),
    "arguments that double": lambda: shader(nest("F(", ";", ")", 50), "#define F(x) x x"),
    "long arguments that are dropped": lambda: shader(
        "M50",
        chain(f"#define DROP(x)\n#define M0 DROP({'i ' * MANY})", "#define M<n> M<m> M<m>"),
    ),
    "rescans without end": lambda: shader(
        f"S50({'; ' * MANY})", chain("#define S0(x) x", "#define S<n>(x) S<m>(S<m>(x))")
    ),
    "counters that double": lambda: shader(
        "#if M50\n#endif", chain("#define M0 +__COUNTER__", "#define M<n> M<m> M<m>")
    ),
    "pushed macros that double": lambda: shader(
        "M50", chain(r'#define M0 _Pragma("push_macro(\"A\")")', "#define M<n> M<m> M<m>")
    ),
    "pastes that double": lambda: store(
        nest("F(", "i", ")", 50), "#define G(x) x##x\n#define F(x) G(x)"
    ),
    "strings that double": lambda: store(
        nest("F(", "i", ")", 50), "#define G(x) #x\n#define F(x) G(x)"
    ),
    "pragmas that double": lambda: shader(
        "M50",
        chain(r'#define M0 _Pragma("dxc diagnostic push")', "#define M<n> M<m> M<m>"),
    ),
    "a file that includes itself": lambda: '#include "a.hlsl"',
    "includes that double": lambda: (
        '#if __INCLUDE_LEVEL__ < 50\n#include "a.hlsl"\n#include "a.hlsl"\n#endif'
    ),
    "definitions without end": lambda: included_again("#define a 1\n#define a 1 \n"),
    "conditionals without end": lambda: included_again("#if 1\n#endif\n"),
    "pragmas without end": lambda: included_again("#pragma a b c d e\n"),
    "empty lines without end": lambda: included_again("\n" * 10),
    "searches that double": lambda: shader(
        "M50", chain('#define M0 __has_include("none")', "#define M<n> M<m> M<m>")
    ),
    "a long path": lambda: f'#include "{"../" * DEEP}a"',
    "a long path in #line": lambda: f'#line 1 "{"a" * DEEP}"\n' + "#warning again\n" * MANY,
    "a long number that doubles": lambda: shader(
        "#if M20\n#endif", chain(f"#define M0 +{'0' * DEEP}", "#define M<n> M<m> M<m>")
    ),
    "qualified names": lambda: shader(before="namespace a {}" + f"void {'a::' * 2000}f();" * 300),
    "an endless file": lambda: '#include "/dev/zero"',
    "calls that double": lambda: store(
        "f50(i)",
        chain("uint f0(uint x) { return x * x; }", "uint f<n>(uint x) { return f<m>(f<m>(x)); }"),
    ),
    "empty calls that double": lambda: shader(
        "f50();", chain("void f0() {}", "void f<n>() { f<m>(); f<m>(); }")
    ),
    "a long chain of calls": lambda: store(
        f"f{DEEP}(i)",
        chain("uint f0(uint x) { return x; }", "uint f<n>(uint x) { return f<m>(x); }", DEEP),
    ),
    "recursion in an initialiser": lambda: store(
        "a", "uint f() { return f() + 1; } static uint a = f();"
    ),
    "partial specialisations that are all tried": lambda: store(
        "i",
        chain(
            "template <typename T> struct S; template <typename T, int N> struct W {};",
            "template <typename T> struct S<W<T, <n>> > {}; S<W<int, <n>> > v<n>;",
            2000,
        ),
    ),
    "using-directives": lambda: store(
        "i", chain("", "namespace n<n> { typedef int t<n>; } using namespace n<n>;", MANY)
    ),
    "a chain of bases": lambda: store(
        "i", chain("struct S0 {};", "struct S<n> : S<m> { S0 first; };", MANY)
    ),
    "structs that double": lambda: shader(
        "S50 s;", chain("struct S0 { int x; };", "struct S<n> { S<m> a, b; };")
    ),
    "empty structs that double": lambda: shader(
        "S50 s = (S50)0;", chain("struct S0 {};", "struct S<n> { S<m> a, b; };")
    ),
    "a function template without end": lambda: store(
        "f<0>()", "template <int N> uint f() { return f<N + 1>(); }"
    ),
    "a struct template without end": lambda: shader(
        "S<0> s;", "template <int N> struct S { S<N + 1> next; };"
    ),
    "templates that double": lambda: store(
        "f<1>()", "template <uint N> uint f() { return f<2 * N>() + f<2 * N + 1>(); }"
    ),
    "two billion iterations": lambda: shader(
        "[unroll] for (uint n = 0; n < 2000000000; n++) Out.Store(4 * n, i);"
    ),
    "a count of two billion": lambda: shader(
        "[unroll(2000000000)] for (uint n = 0; n < i; n++) Out.Store(4 * n, i);"
    ),
    "unrolled loops in each other": lambda: shader(
        "[unroll] for (uint n = 0; n < 1000; n++) " * 4 + "Out.Store(i, n);"
    ),
    "an array of 2^32": lambda: shader("uint a[4294967296]; Out.Store(0, a[i]);"),
    "an array of 2^32 in two dimensions": lambda: store("a[i][i]", "static uint a[65536][65536];"),
    "group-shared memory": lambda: store("a[i]", "groupshared uint a[1 << 23];"),
    "overloads": lambda: shader(before=chain("", "struct S<n> {}; void f(S<n> s) {}", MANY)),
    "deduction through aliases that double": lambda: shader(
        "f(i);",
        chain(
            "template <typename T> using A0 = T;",
            "template <typename T> using A<n> = A<m><A<m><T> >;",
        )
        + "template <typename T> void f(A50<T> x) {}",
    ),
}

# Large, but nothing in them needs more than its share of time or memory.
WITHIN_THE_LIMITS: dict[str, Source] = {
    "arguments within qualifiers": lambda: shader(
        nest("W<", "int", " >::type", 100) + " x;",
        "template <typename T> struct W { using type = T; };",
    ),
    "a sum of 2000": lambda: store("i + " * 2000 + "i"),
    "2000 parentheses": lambda: store(nest("(", "i", ")", 2000)),
    "2000 else ifs": lambda: shader("if (i == 1) Out.Store(0, 1); else " * 2000 + ";"),
    "an array filled until a break": lambda: shader(
        """uint a[8192] = (uint[8192])0;
        [unroll] for (uint j = 0; j < 8192; j++) { if (j == i) break; a[j] = Out.Load(4 * j); }
        [unroll] for (uint k = 0; k < 8192; k++) Out.Store(4 * k, a[k]);"""
    ),
    "fields set between returns": lambda: shader(
        "S s = (S)0; fill(s, i); Out.Store(0, s);",
        chain("struct S {", "uint f<n>;", 4000)
        + chain("}; void fill(inout S s, uint i) {", "s.f<n> = i; if (i == <n>) return;", 4000)
        + "}",
    ),
    "200 blocks": lambda: shader(nest("{", "Out.Store(0, 1);", "}", 200)),
    "conditionals": lambda: store("i", nest("#if 1\n", "", "#endif\n")),
    "inactive conditionals": lambda: store("i", nest("#if 0\n", "", "#endif\n")),
    "a chain of macros": lambda: store(
        f"M{DEEP}", chain("#define M0 i", "#define M<n> M<m>", DEEP)
    ),
    "a long list that is scanned 16,000 times": lambda: shader(
        f"S14({'; ' * MANY})", chain("#define S0(x) x", "#define S<n>(x) S<m>(S<m>(x))", 14)
    ),
    "three million macro calls": lambda: store(
        "M20 i", chain("#define ID(x) x\n#define M0 ID()", "#define M<n> M<m> M<m>", 20)
    ),
    "a long name": lambda: store("i", f"static int {'n' * 10 * DEEP};"),
    "a name on many lines": lambda: store("i", "static int " + "n\\\n" * DEEP + ";"),
    "joined lines": lambda: store("\\\n" * DEEP + "i", "/*" + "\\\n/" * DEEP + " */"),
    "warnings": lambda: store("i", "#warning again\n" * DEEP),
    "line directives": lambda: store("i", "#line __LINE__\n" * DEEP),
    "diagnostic pragmas": lambda: store(
        "i", '#pragma dxc diagnostic ignored "-W#warnings"\n#warning quiet\n' * MANY
    ),
    "attributes": lambda: store("i", "struct " + "[[a]]" * DEEP + " S {};"),
    "specialisations that are all used": lambda: store(
        "i", chain("template <int N> struct S;", "template <> struct S<<n>> {}; S<<n>> v<n>;", MANY)
    ),
    "unnamed namespaces": lambda: store(
        "i", chain("typedef int T; namespace n {", "namespace { static T a<n>; }", MANY) + "}"
    ),
    "globals": lambda: store("g7", chain("", "static uint g<n> = <n>;", MANY)),
    "constants in a chain": lambda: store(
        f"k{MANY}", chain("static const uint k0 = 0;", "static const uint k<n> = k<m> + 1;", MANY)
    ),
    "functions": lambda: store("f7()", chain("", "uint f<n>() { return <n>; }", MANY)),
    "fields": lambda: store("sizeof(S)", chain("struct S {", "uint f<n>;", MANY) + "};"),
    "locals": lambda: shader(
        chain("uint v0 = i;", "uint v<n> = v<m> * i + <n>;", MANY) + f"Out.Store(0, v{MANY});"
    ),
    "branches": lambda: shader(chain("", "if (i == <n>) Out.Store(<n> * 4, i);", MANY)),
    "cases": lambda: shader(
        chain("switch (i) {", "case <n>: Out.Store(<n> * 4, i); break;", MANY) + "}"
    ),
    "a table": lambda: store("t[i]", chain("static const uint t[] = {", "<n>,", DEEP) + "};"),
    "a large local array": lambda: shader(
        "uint a[50000] = (uint[50000])0; a[i] = 1; Out.Store(0, a[Out.Load(0)]);"
    ),
    "resources": lambda: shader(
        chain("", "Out.Store(0, b<n>.Load(0));", MANY), chain("", "ByteAddressBuffer b<n>;", MANY)
    ),
    "a root signature": lambda: store("i").replace(
        "[numthreads", chain('[RootSignature("UAV(u0)"', '", SRV(t<n>)"', MANY) + ")][numthreads"
    ),
}


def compile_capped(hlslc: Program, source: Source) -> Done:
    (hlslc.cwd / "a.hlsl").write_text(source())
    # A sanitizer reserves terabytes of addresses, and Wine gigabytes.
    build = hlslc.path.parent
    cap = "unlimited" if is_sanitized(build) or is_for_windows(build) else MEMORY_CAP
    prlimit = Program(Path("prlimit"), hlslc.cwd)
    return prlimit.run(f"--as={cap}", *hlslc.command, "-T", "cs_6_0", "a.hlsl", "-Fo", "a.dxil")


@pytest.mark.parametrize("case", BEYOND_A_LIMIT)
def test_stops_at_a_line(hlslc: Program, case: str) -> None:
    done = compile_capped(hlslc, BEYOND_A_LIMIT[case])
    assert done.returncode != 0
    assert re.search(r"^a\.hlsl:\d+:\d+: error: ", done.stderr, re.M), done.stderr[:2000]
    assert len(done.stderr) < 200_000


@pytest.mark.parametrize("case", WITHIN_THE_LIMITS)
def test_compiles(hlslc: Program, case: str) -> None:
    done = compile_capped(hlslc, WITHIN_THE_LIMITS[case])
    assert done.returncode == 0, done.stderr[:2000]


def test_syntax_errors_stop_after_twenty(hlslc: Program) -> None:
    messages = compile_capped(hlslc, lambda: shader("i = ;\n" * MANY)).stderr
    assert messages.count("expected an expression") == 20
    assert "stopping after 20 syntax errors" in messages
