"""Each operation is called as DXC calls it: its opcode, function, operands and attributes."""

import re

import pytest

from format.operations import Row, calls_in, effects_of, read_rows, try_compile
from harness.tools import ROOT, Program

ROWS = read_rows("operations.txt")
UNUSED_ROWS = read_rows("unused-operations.txt")
# What the letters of classes.def stand for, as far as the unused operations have them.
LETTERS = {"i": "i32", "f": "float", "d": "double", "H": "cbuffer", "T": "(i32|float)"}
LETTERS |= {"2": "%dx.types.twoi32", "K": "%dx.types.i32c"}
ATTRIBUTES = {"PURE": "readnone", "READS": "readonly"}


def name_of(row: Row) -> str:
    return "+".join(row.pins)


@pytest.mark.parametrize("row", ROWS, ids=name_of)
def test_operation_is_called_as_pinned(compiler: Program, hlslc: Program, row: Row) -> None:
    shader = try_compile(compiler, row.code, row.stage, row.model)
    # In 6.9 DXC would store each vector whole, and so need that model.
    library = try_compile(compiler, row.code, row.stage, max(row.model, 8), "lib")
    assert shader and library
    assert row.call in calls_in(hlslc, shader)
    assert effects_of(shader, library) == row.effects
    if row.model > 0:
        older = try_compile(compiler, row.code, row.stage, row.model - 1)
        assert row.call not in calls_in(hlslc, older)


def table_row(table: str, name: str) -> list[str]:
    (columns,) = re.findall(rf"^DX_\w+\({name},(.*)\)", (ROOT / "dxil" / table).read_text(), re.M)
    return [column.strip(' "') for column in columns.split(",")]


@pytest.mark.parametrize("row", ROWS, ids=name_of)
def test_row_pins_the_operation_that_it_names(row: Row) -> None:
    opcode, *_ = table_row("ops.def", row.pins[0].removeprefix("DX_"))
    assert re.search(rf"\(i32 {opcode}[,)]", row.call)


@pytest.mark.parametrize("row", UNUSED_ROWS, ids=name_of)
def test_unused_operation_is_tabled_as_pinned(row: Row) -> None:
    opcode, of_class, model, traits, _ = table_row("ops.def", row.pins[0].removeprefix("DX_"))
    name, signature, overloaded, effect = table_row("classes.def", of_class)
    result, _, *parameters = (LETTERS.get(letter) for letter in signature)
    callee = rf"@dx\.op\.{name}" + (r"\.[if]32" if overloaded == "true" else "")
    arguments = "".join(f", {parameter}[ .0-9]*" for parameter in parameters)
    call = rf"{result} ({{.*}} )?{callee}\(i32 {opcode}{arguments}\) nounwind {ATTRIBUTES[effect]}"
    assert re.fullmatch(call, row.call)
    assert (int(model), traits) == (row.model, "PLAIN")


def with_call(listing: str, call: str) -> str:
    """Puts the call at the end of a shader that has a cbuffer."""
    ((result, fields, callee, arguments, attributes),) = re.findall(
        r"(\S+) ({.*} )?(@\S+)\((.*)\) (.*)", call
    )
    (handle,) = re.findall(r"(%\w+) = call .*createHandle\(i32 57, i8 2", listing)
    arguments = arguments.replace("cbuffer", f"%dx.types.Handle {handle}")
    parameters = ", ".join(argument.split()[0] for argument in arguments.split(", "))
    return (
        (f"{result} = type {fields}\n" if fields else "")
        + listing.replace("ret void", f"%added = call {result} {callee}({arguments})\nret void")
        + f"declare {result} {callee}({parameters}) {attributes}\n"
    )


@pytest.mark.parametrize("row", UNUSED_ROWS, ids=name_of)
def test_dxc_knows_the_unused_operation(dxc: Program, dxa: Program, dxv: Program, row: Row) -> None:
    shader = try_compile(dxc, "keep(asdouble(u.x, u.y) + 1);", "cs", row.model)
    assert shader
    (dxc.cwd / "a.ll").write_text(with_call(dxc("-dumpbin", shader).stdout, row.call))
    dxa("a.ll", "-o", "a.dxil")
    dxv("a.dxil")
    assert re.search(rf"%added = .*; {row.code}\(", dxc("-dumpbin", "a.dxil").stdout)
