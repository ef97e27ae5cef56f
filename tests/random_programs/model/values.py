"""Values, and what the operators and intrinsics make of them. A float is always exact."""

import operator
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import repeat
from math import ceil, floor, trunc
from typing import Any, NamedTuple

from random_programs.hlsl_types import BOOL, SCALAR_BITS, SIGNED, Numeric, Type

Number = Any  # an int or a float, as its type says


class Value(NamedTuple):
    type: Type
    numbers: list[Number]

    @property
    def numeric(self) -> Numeric:
        assert isinstance(self.type, Numeric)
        return self.type


def wrap(number: int, bits: int, is_signed: bool) -> int:
    number &= (1 << bits) - 1
    return number - (number >> bits - 1 << bits) if is_signed else number


def fit(scalar: str, number: Number) -> Number:
    if scalar == "bool":
        return int(number != 0)
    if scalar == "float":
        return float(number)
    return wrap(int(number), SCALAR_BITS[scalar], scalar in SIGNED)


def make(of: Type, numbers: Iterable[Number]) -> Value:
    """From the first of the numbers."""
    return Value(of, list(map(fit, of.scalars, numbers)))


def convert(value: Value, to: Type) -> Value:
    of, numbers = value
    if of is to or of == to:
        return value
    if len(numbers) == 1:
        return make(to, repeat(numbers[0]))
    if isinstance(of, Numeric) and isinstance(to, Numeric) and to.is_matrix:
        numbers = [n for i, n in enumerate(numbers) if i % of.shape[1] < to.shape[1]]
    return make(to, numbers)


def common_type(values: Iterable[Value]) -> Numeric:
    """Unlike in C, an unsigned operand makes the result unsigned even if it is the narrower."""
    types = [value.numeric for value in values]
    scalar = max((of.scalar for of in types), key=list(SCALAR_BITS).index)
    if scalar in SIGNED and any(of.scalar.startswith("u") for of in types):
        scalar = f"u{scalar}"
    return Numeric(scalar, max(of.shape for of in types))


def each_lane(function: Callable[..., Number], *operands: Value, gives: str = "") -> Value:
    of = operands[0].numeric
    if any(operand.type != of for operand in operands):
        of = common_type(operands)
    lanes = map(function, *(convert(operand, of).numbers for operand in operands))
    return make(of.of(gives) if gives else of, lanes)


def divide(a: Number, b: Number) -> Number:
    """An integer quotient is rounded towards zero."""
    return a / b if isinstance(a, float) else abs(a) // abs(b) * (-1 if a * b < 0 else 1)


ARITHMETIC: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": divide,
    "%": lambda a, b: a - b * divide(a, b),
    "&": operator.and_, "|": operator.or_, "^": operator.xor,
}  # fmt: skip
COMPARISONS = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "==": operator.eq, "!=": operator.ne,
}  # fmt: skip
SHIFTS = {"<<": operator.lshift, ">>": operator.rshift}


def operate(sign: str, left: Value, right: Value) -> Value:
    if sign in ARITHMETIC:
        return each_lane(ARITHMETIC[sign], left, right)
    if sign in COMPARISONS:
        return each_lane(COMPARISONS[sign], left, right, gives="bool")
    bits = SCALAR_BITS[left.numeric.scalar]
    return each_lane(
        lambda n, count: SHIFTS[sign](n, count % bits), left, convert(right, left.type)
    )


def transpose(matrix: Value) -> Value:
    rows, columns = matrix.numeric.shape
    numbers = [n for column in range(columns) for n in matrix.numbers[column::columns]]
    return Value(Numeric(matrix.numeric.scalar, (columns, rows)), numbers)


def product(left: Value, right: Value) -> Value:
    """A vector is a row on the left, and a column on the right."""
    inner = left.numeric.shape[-1]
    columns = len(right.numbers) // inner
    sums = [
        sum(map(operator.mul, left.numbers[row : row + inner], right.numbers[column::columns]))
        for row in range(0, len(left.numbers), inner)
        for column in range(columns)
    ]
    shape = left.numeric.shape[:-1] + right.numeric.shape[1:]
    return make(Numeric(left.numeric.scalar, shape), sums)


def select(conditions: Value, yes: Value, no: Value) -> Value:
    return each_lane(lambda holds, a, b: a if holds else b, convert(conditions, yes.type), yes, no)


def lanewise(function: Callable[..., Number], gives: str = "") -> Callable[..., Value]:
    return lambda *operands: each_lane(function, *operands, gives=gives)


# The unary operators count as intrinsics.
INTRINSICS: dict[str, Callable[..., Value]] = {
    "-": lanewise(operator.neg),
    "~": lanewise(operator.invert),
    "!": lanewise(operator.not_, "bool"),
    "abs": lanewise(abs),
    "all": lambda value: make(BOOL, [all(value.numbers)]),
    "and": lanewise(operator.and_),
    "any": lambda value: make(BOOL, [any(value.numbers)]),
    "ceil": lanewise(ceil),
    "clamp": lanewise(lambda x, low, high: min(max(x, low), high)),
    "countbits": lanewise(int.bit_count),
    "dot": product,
    "firstbithigh": lanewise(lambda x: x.bit_length() - 1),
    "firstbitlow": lanewise(lambda x: (x & -x).bit_length() - 1),
    "floor": lanewise(floor),
    "frac": lanewise(lambda x: x - floor(x)),
    "lerp": lanewise(lambda a, b, t: a + t * (b - a)),
    "mad": lanewise(lambda a, b, c: a * b + c),
    "max": lanewise(max),
    "min": lanewise(min),
    "mul": product,
    "or": lanewise(operator.or_),
    "reversebits": lanewise(lambda x: int(f"{x:032b}"[::-1], 2)),
    "round": lanewise(round),
    "saturate": lanewise(lambda x: min(max(x, 0), 1)),
    "select": select,
    "sign": lanewise(lambda x: (x > 0) - (x < 0), "int"),
    "step": lanewise(operator.le),
    "transpose": transpose,
    "trunc": lanewise(trunc),
}
# What an atomic operation stores, from the old number and its operand.
ATOMICS: dict[str, Callable[[int, int], int]] = {
    "InterlockedAdd": operator.add,
    "InterlockedExchange": lambda _, new: new,
    "InterlockedMax": max,
    "InterlockedXor": operator.xor,
}
# From the operands of the lanes that take part, and this lane's place among them.
WAVE_OPERATIONS: dict[str, Callable[[list[int], int], int]] = {
    "WaveActiveBitXor": lambda operands, _: reduce(operator.xor, operands),
    "WaveActiveMax": lambda operands, _: max(operands),
    "WaveActiveSum": lambda operands, _: sum(operands),
    "WavePrefixSum": lambda operands, lane: sum(operands[:lane]),
    "WaveReadLaneFirst": lambda operands, _: operands[0],
}
# From the operands of a quad's four lanes, helpers too, and this lane's place among them.
QUAD_OPERATIONS: dict[str, Callable[[list[Number], int], Number]] = {
    "QuadReadAcrossX": lambda quad, lane: quad[lane ^ 1],
    "QuadReadAcrossY": lambda quad, lane: quad[lane ^ 2],
    "QuadReadAcrossDiagonal": lambda quad, lane: quad[lane ^ 3],
    "ddx_fine": lambda quad, lane: quad[lane | 1] - quad[lane & 2],
    "ddy_fine": lambda quad, lane: quad[lane | 2] - quad[lane & 1],
    "ddx_coarse": lambda quad, _: quad[1] - quad[0],
    "ddy_coarse": lambda quad, _: quad[2] - quad[0],
}
