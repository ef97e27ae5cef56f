"""The state of a running group."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from random_programs.hlsl_types import SIGNED, Array, Numeric, Struct, Type, vector
from random_programs.model.layout import Layout
from random_programs.model.values import Number, Value, convert, wrap

# For each time that a wave operation is reached, the operand of each thread that reaches it.
Meetings = defaultdict[tuple[int, ...], dict[int, int]]


class Place(NamedTuple):
    """Some of the cells of a variable."""

    type: Type
    cells: list[Number]
    indices: Sequence[int]
    bits: int = 0

    @staticmethod
    def holding(value: Value) -> "Place":
        return Place(value.type, list(value.numbers), range(len(value.numbers)))

    def load(self) -> Value:
        return Value(self.type, [self.cells[i] for i in self.indices])

    def store(self, value: Value) -> None:
        for i, number in zip(self.indices, convert(value, self.type).numbers, strict=True):
            self.cells[i] = (
                wrap(number, self.bits, self.type.scalars[0] in SIGNED) if self.bits else number
            )

    def part(self, of: Type, first: int, bits: int = 0) -> "Place":
        return Place(of, self.cells, self.indices[first : first + len(of.scalars)], bits)

    def element(self, index: int) -> "Place":
        of = self.type
        assert not isinstance(of, Struct)
        element = of.element if isinstance(of, Array) else Numeric(of.scalar, of.shape[1:])
        return self.part(element, index * len(element.scalars))

    def fields(self) -> dict[str, "Place"]:
        assert isinstance(self.type, Struct)
        places, first = {}, 0
        for member in self.type.fields:
            places[member.name] = self.part(member.type, first, member.bits)
            first += len(member.type.scalars)
        return places

    def member(self, name: str) -> "Place":
        """A field or a swizzle."""
        of = self.type
        if not isinstance(of, Numeric):
            return self.fields()[name]
        if of.is_matrix:
            lanes = [int(r) * of.shape[1] + int(c) for r, c in re.findall(r"_m(\d)(\d)", name)]
        else:
            lanes = ["xyzw".index(letter) for letter in name]
        return Place(vector(of.scalar, len(lanes)), self.cells, [self.indices[i] for i in lanes])


@dataclass
class Group:
    layout: Layout
    input: bytes
    meetings: Meetings
    output: bytearray = field(default_factory=bytearray)
    variables: dict[str, Place] = field(default_factory=dict)
    threads: list["Thread"] = field(default_factory=list)


@dataclass
class Thread:
    """A program's names are all different, so a block needs no scope of its own."""

    group: Group
    id: int
    statics: dict[str, Place] = field(default_factory=dict)
    locals: dict[str, Place] = field(default_factory=dict)
    iterations: list[int] = field(default_factory=list)  # of the loops that it is in
    is_discarded: bool = False
    result: int = 0  # of a pixel shader

    def variable(self, name: str) -> Place:
        return self.locals.get(name) or self.statics.get(name) or self.group.variables[name]
