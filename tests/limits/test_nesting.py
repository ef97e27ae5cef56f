"""Nesting past the parser's limits is an error at a line, and nesting within them compiles."""

from collections.abc import Callable
from pathlib import Path

import pytest

from harness.sources import shader
from harness.tools import Program

FAR_TOO_MANY = 200_000


def chain_of_bases(n: int) -> str:
    bases = "".join(f"struct S{i + 1} : S{i} {{}};" for i in range(n))
    return shader(f"typedef uint T; struct S0 {{}}; {bases} struct Last : S{n} {{ T a; }};")


SHAPES: dict[str, Callable[[int], str]] = {
    "parentheses": lambda n: shader(body=f"Out[0] = {'(' * n}i{')' * n};"),
    "blocks": lambda n: shader(body=f"{'{' * n}Out[0] = 1;{'}' * n}"),
    "sum": lambda n: shader(body=f"Out[0] = i{' + i' * n};"),
    "negations": lambda n: shader(body=f"Out[0] = {'~' * n}i;"),
    "swizzles": lambda n: shader(body=f"Out[0] = i{'.x' * n};"),
    "else-if": lambda n: shader(body="if (i == 1) Out[0] = 1; else " * n + ";"),
    "initialisers": lambda n: shader(body=f"uint a = {'{' * n}i{'}' * n};"),
    "namespaces": lambda n: shader("namespace a {" * n + "}" * n),
    "template arguments": lambda n: shader(
        f"template <class T> struct B {{ T t; }}; static {'B<' * n}uint{' >' * n} b;"
    ),
    "bases": chain_of_bases,
}


def compile_shape(hlslc: Program, folder: Path, shape: str, depth: int) -> tuple[int, str]:
    (folder / "deep.hlsl").write_text(SHAPES[shape](depth))
    done = hlslc.run("-T", "cs_6_0", "deep.hlsl", "-Fo", "deep.dxil")
    return done.returncode, done.stderr


@pytest.mark.parametrize("shape", SHAPES)
def test_too_deep_is_an_error_at_a_line(hlslc: Program, tmp_path: Path, shape: str) -> None:
    status, messages = compile_shape(hlslc, tmp_path, shape, FAR_TOO_MANY)
    assert status > 0
    first = messages.splitlines()[0]
    assert first.startswith(("deep.hlsl:2:", "deep.hlsl:3:"))
    assert " deep" in first


@pytest.mark.parametrize("shape", SHAPES)
def test_deeper_than_real_shaders_compiles(hlslc: Program, tmp_path: Path, shape: str) -> None:
    depth = 2000 if shape in ("sum", "else-if", "parentheses") else 100
    assert compile_shape(hlslc, tmp_path, shape, depth)[0] == 0


def test_errors_stop_after_twenty(hlslc: Program, tmp_path: Path) -> None:
    (tmp_path / "bad.hlsl").write_text(shader(body="i = ;\n" * 1000))
    messages = hlslc.run("-T", "cs_6_0", "bad.hlsl").stderr
    assert messages.count("expected an expression") == 20
    assert "stopping after 20 syntax errors" in messages
