"""Runs one group of a program, or one quad of pixels."""

from collections import defaultdict
from itertools import repeat

from random_programs.hlsl_types import UINT, Array, Struct
from random_programs.model.layout import Layout
from random_programs.model.machine import Group, Meetings, Place, Thread
from random_programs.model.parser import Parser
from random_programs.model.statements import Discarded, Statement
from random_programs.model.values import Value, make

THREADS = 4
ELEMENTS = 2 * THREADS  # of a structured buffer


def bind_buffers(program: Parser, group: Group) -> None:
    rows = Layout(group.layout.default_orientation, has_rows=True)
    if program.constants:
        constants = rows.read(group.input, Struct("", tuple(program.constants)))
        group.variables |= Place.holding(constants).fields()
    for name, (kind, element) in program.buffers.items():
        of = Array(element, ELEMENTS)
        is_input = kind == "StructuredBuffer"
        contents = group.layout.read(group.input, of) if is_input else make(of, repeat(0))
        group.variables[name] = Place.holding(contents)


def run_statement(statement: Statement, thread: Thread) -> None:
    try:
        if isinstance(exit := statement.run(thread), Value):
            thread.result = int(exit.numbers[0])
    except Discarded:
        thread.is_discarded = True


def run_threads(program: Parser, group: Group) -> None:
    """The threads take turns at each outermost statement, which is where barriers stand."""
    bind_buffers(program, group)
    main = program.functions["main"]
    threads = group.threads = [Thread(group, index) for index in range(THREADS)]
    for thread in threads:
        thread.locals[main.parameters[0].name] = Place.holding(make(UINT, [thread.id]))
    for statement in program.globals + main.body.statements:
        for thread in threads:
            if not thread.is_discarded:
                run_statement(statement, thread)


def run_group(text: str, input: bytes) -> dict[str, bytearray]:
    """What each UAV holds afterwards, if it starts as zeros and every input buffer holds `input`.
    Target holds what main returns.

    The result of a wave operation only goes into the hash. So a first run can gather the operands
    of all threads, for a second run to use."""
    program = Parser(text)
    layout = Layout("row_major" if "-Zpr" in text else "column_major")
    meetings: Meetings = defaultdict(dict)
    run_threads(program, group := Group(layout, input, meetings))
    if meetings:
        run_threads(program, group := Group(layout, input, meetings))
    results = b"".join(thread.result.to_bytes(4, "little") for thread in group.threads)
    outputs = {"Out": group.output, "Target": bytearray(results)}
    for name, (kind, _) in program.buffers.items():
        if kind == "RWStructuredBuffer":
            layout.write(outputs.setdefault(name, bytearray()), group.variables[name].load())
    return outputs
