"""A small or plain shader that would make the compiler's work explode is an error at a line."""

import re
from collections.abc import Callable
from pathlib import Path

import pytest

from harness.sources import shader
from harness.tools import Program


def repeat(count: int, piece: Callable[[int], str]) -> str:
    return "".join(piece(i) for i in range(count))


def doubling_macros() -> str:
    macros = repeat(50, lambda i: f"#define M{i + 1} M{i}, M{i}\n")
    return "#define M0 1\n" + macros + shader(body="uint all[] = {M50};")


def doubling_calls() -> str:
    functions = repeat(50, lambda i: f"void f{i + 1}() {{ f{i}(); f{i}(); }}")
    return shader("void f0() {}" + functions, "f50();")


def doubling_structs() -> str:
    structs = repeat(50, lambda i: f"struct S{i + 1} {{ S{i} a, b; }};")
    return shader("struct S0 { uint a; };" + structs)


def chain_of_calls() -> str:
    functions = repeat(200_000, lambda i: f"uint f{i + 1}() {{ return -(-(-(-f{i}()))); }}")
    return shader("uint f0() { return 1; }" + functions, "Out[0] = f200000();")


def chain_of_statics() -> str:
    statics = repeat(10_000, lambda i: f"static uint s{i + 1} = s{i} + 1;")
    return shader("static uint s0 = 1;" + statics, "Out[0] = s10000;")


def many_specializations() -> str:
    uses = repeat(2000, lambda i: f"template <> struct S<{i}> {{}}; static S<{i}> v{i};")
    return shader("template <int N> struct S;" + uses)


def many_used_namespaces() -> str:
    return shader(repeat(1000, lambda i: f"namespace n{i} {{}} using namespace n{i};"))


CASES: dict[str, tuple[Callable[[], str], str]] = {
    "doubling macros": (doubling_macros, "macros expand to more than"),
    "doubling calls": (doubling_calls, "too large once it is inlined"),
    "doubling structs": (doubling_structs, "the struct is too large"),
    "chain of calls": (chain_of_calls, "nested too deeply"),
    "chain of statics": (chain_of_statics, "too large once it is inlined"),
    "specialisations": (many_specializations, "specialisations in all"),
    "used namespaces": (many_used_namespaces, "more than 256 namespaces"),
    "includes itself": (lambda: '#include "big.hlsl"\n', "includes are nested deeper"),
    "recursive initialiser": (
        lambda: shader("uint f() { return f() + 1; } static uint a = f();", "Out[0] = a;"),
        "nested too deeply",
    ),
    "endless template": (
        lambda: shader("template <int N> struct S { S<N + 1> next; }; static S<0> s;"),
        "templates are instantiated more than",
    ),
    "unroll of two billion": (
        lambda: shader(body="[unroll] for (uint k = 0; k < 2000000000; k++) i += k;"),
        "cannot unroll the loop",
    ),
    "array of 2^32": (lambda: shader(body="uint a[4294967296];"), "the array is too large"),
}


@pytest.mark.parametrize("case", CASES)
def test_is_an_error_at_a_line(hlslc: Program, tmp_path: Path, case: str) -> None:
    source, message = CASES[case]
    (tmp_path / "big.hlsl").write_text(source())
    done = hlslc.run("-T", "cs_6_0", "big.hlsl", "-Fo", "big.dxil")
    assert done.returncode > 0
    assert re.search(rf"^big.hlsl:\d+:\d+: error: .*{message}", done.stderr, re.M)
