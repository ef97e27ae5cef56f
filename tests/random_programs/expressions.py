"""Random expressions. None has a side effect, overflows a signed type, divides by zero, indexes
out of range or rounds a float, so each has one right value."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from random_programs.hlsl_types import (
    BOOL,
    SCALAR_BITS,
    SIGNED,
    UINT,
    Array,
    Numeric,
    Struct,
    Type,
    leaves,
    vector,
)
from random_programs.type_choice import Types

LITERALS = (
    0, 0, 1, 1, 2, 3, 4, 7, 8, 15, 16, 31, 32, 255, 256, 0xFFFF, 2**31 - 1, 2**31, 2**32 - 1,
)  # fmt: skip
RECENT_PLACES = 6
# Each {} is a float expression, each {small} a whole float below 16. Three levels of them need
# fewer bits than a float has, however they are reassociated.
FLOAT_FORMS = (
    "({} + {})", "({} - {})", "({} * {small})", "({small} * {} + {small} * {})", "({} / 4.0f)",
    "(-{})", "({} * -2.0f)", "({} + 1.5f)", "(3.0f - {})", "({} * 0.0f)", "abs({})", "floor({})",
    "ceil({})", "trunc({})", "round({})", "frac({})", "saturate({})", "min({}, {})", "max({}, {})",
    "clamp({}, -3.0f, 9.0f)", "step({}, {})", "mad({}, {small}, {})", "lerp({}, {}, 0.5f)",
    "select({} < {}, {}, {})", "select(!({} >= 2.0f), {}, {})",
)  # fmt: skip


@dataclass(frozen=True)
class Place:
    text: str
    type: Type
    is_writable: bool = False
    is_copied: bool = True  # whole, if it is a struct or an array
    is_counter: bool = False
    unset_name: str = ""  # of the variable behind it, which is declared without a value

    @property
    def is_bit_field(self) -> bool:
        return self.text.startswith("bits.")


@dataclass(frozen=True)
class Function:
    name: str
    result: Numeric
    parameters: tuple[tuple[str, Type], ...]
    struct: Struct | None = None  # of which it is a method


class Expressions:
    def __init__(self, random: Random) -> None:
        self.random = random
        # Whether it mostly copies a few numbers about, in deeper control flow. Equal values then
        # meet on many paths, which arithmetic would keep apart.
        self.is_plain = self.chance(0.4)
        self.types = Types(random, self.is_plain)
        # Whether it keeps clear of what DXC is known to get wrong.
        self.suits_dxc = self.chance(0.75)
        self.places: list[Place] = []
        self.functions: list[Function] = []

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, places: list[Place]) -> Place:
        is_recent = self.is_plain and self.chance(0.9)
        return self.random.choice(places[-RECENT_PLACES:] if is_recent else places)

    def index(self, length: int, depth: int) -> str:
        counters = [place.text for place in self.places if place.is_counter]
        if counters and self.chance(0.4):
            return f"({self.random.choice(counters)} + {self.random.randrange(3)}u) % {length}u"
        if depth <= 0 or self.chance(0.6):
            return str(self.random.randrange(length))
        return f"{self.value(UINT, depth - 1)} % {length}u"

    def member(self, text: str, of: Type, depth: int) -> tuple[str, Type]:
        """One step into an aggregate, a matrix or a vector."""
        if isinstance(of, Struct):
            field = self.random.choice(of.fields)
            return f"{text}.{field.name}", field.type
        if isinstance(of, Array):
            return f"{text}[{self.index(of.length, depth)}]", of.element
        if self.chance(0.5):
            return f"{text}[{self.index(of.shape[0], depth)}]", Numeric(of.scalar, of.shape[1:])
        names = list("xyzw"[: of.shape[0]])
        if of.is_matrix:
            names = [f"_m{row}{col}" for row in range(of.shape[0]) for col in range(of.shape[1])]
        chosen = self.random.sample(names, self.random.randint(1, min(4, len(names))))
        return f"{text}.{''.join(chosen)}", vector(of.scalar, len(chosen))

    def numeric_part(self, place: Place, depth: int) -> tuple[str, Numeric]:
        text, of = place.text, place.type
        while not isinstance(of, Numeric):
            text, of = self.member(text, of, depth)
        if of.shape and self.chance(0.5):
            return self.numeric_part_of(text, of, depth)
        return text, of

    def numeric_part_of(self, text: str, of: Numeric, depth: int) -> tuple[str, Numeric]:
        text, part = self.member(text, of, depth)
        assert isinstance(part, Numeric)
        return text, part

    def read(self, wanted: Numeric, depth: int) -> str:
        place = self.pick(self.places)
        if self.functions and depth > 0 and self.chance(0.1):
            function = self.random.choice(self.functions)
            arguments = ", ".join(self.initialiser(of, 0) for _, of in function.parameters)
            place = Place(f"{function.name}({arguments})", function.result)
        text, found = self.numeric_part(place, depth)
        if found == wanted and not place.is_bit_field:
            return text
        is_as_large = all(a >= b for a, b in zip(found.shape, wanted.shape, strict=False))
        truncates = len(found.shape) == len(wanted.shape) and is_as_large
        if truncates or not wanted.shape or not found.shape:
            return f"(({wanted}){text})"
        return self.construct(wanted, 1)

    def literal(self, wanted: Numeric, _: int) -> str:
        number = self.random.choice(LITERALS) if self.chance(0.8) else self.random.getrandbits(32)
        return f"{number}u" if wanted == UINT else f"(({wanted}){number}u)"

    def construct(self, wanted: Numeric, depth: int) -> str:
        parts, rest = [], len(wanted.scalars)
        while rest:
            size = self.random.randint(1, min(rest, 4)) if depth > 1 else 1
            parts.append(self.value(vector(wanted.scalar, size), depth - 1))
            rest -= size
        return f"{wanted}({', '.join(parts)})"

    def convert(self, wanted: Numeric, depth: int) -> str:
        source = wanted.of(self.random.choice([*self.types.scalars, "bool"]))
        return f"(({wanted}){self.value(source, depth - 1)})"

    def small(self, wanted: Numeric, depth: int, mask: int = 15) -> str:
        return f"({self.value(wanted, depth - 1)} & ({wanted.scalar}){mask})"

    def converting_to(self, wanted: Numeric) -> Numeric:
        """A type that a binary operator converts to this one. Mostly it is the same."""
        if self.chance(0.8):
            return wanted
        order = list(SCALAR_BITS).index
        lower = [scalar for scalar in self.types.scalars if order(scalar) <= order(wanted.scalar)]
        if wanted.scalar in SIGNED:
            lower = [scalar for scalar in lower if scalar in SIGNED]
        return Numeric(self.random.choice(lower), self.random.choice([(), wanted.shape]))

    def binary(self, wanted: Numeric, depth: int) -> str:
        operators = ["&", "|", "^", ">>"]
        if wanted.scalar not in SIGNED:
            operators += ["+", "+", "-", "*", "<<"]
        operator = self.random.choice(operators)
        right = self.value(self.converting_to(wanted), depth - 1)
        is_literal = re.match(r"(\(+\w+\))?\d", right)
        # DXC does not mask the shift count of a matrix, or always that of two literals.
        if operator in ("<<", ">>") and self.suits_dxc and (wanted.is_matrix or is_literal):
            right = self.small(wanted, depth)
        return f"({self.value(wanted, depth - 1)} {operator} {right})"

    def divide(self, wanted: Numeric, depth: int) -> str:
        divisor = f"({self.small(wanted, depth)} + ({wanted.scalar})1)"
        return f"({self.value(wanted, depth - 1)} {self.random.choice('/%')} {divisor})"

    def signed_sum(self, wanted: Numeric, depth: int) -> str:
        left, right = self.small(wanted, depth, 127), self.small(wanted, depth, 127)
        return f"(-{left} {self.random.choice('+-*')} {right})"

    def intrinsic(self, wanted: Numeric, depth: int) -> str:
        if wanted.scalar == "int" and self.chance(0.3):
            return f"{self.random.choice(['abs', 'sign'])}({self.signed_sum(wanted, depth)})"
        choices = [("min", 2), ("max", 2), ("~", 1)]
        if wanted.scalar == "uint" and not wanted.is_matrix:
            choices += [("mad", 3), ("countbits", 1), ("reversebits", 1)]
            choices += [("firstbitlow", 1), ("firstbithigh", 1)]
        name, count = self.random.choice(choices)
        return f"{name}({', '.join(self.value(wanted, depth - 1) for _ in range(count))})"

    def choose(self, wanted: Numeric, depth: int) -> str:
        first, second = self.value(wanted, depth - 1), self.value(wanted, depth - 1)
        if len(wanted.shape) == 1 and self.chance(0.5):
            return f"select({self.value(wanted.of('bool'), depth - 1)}, {first}, {second})"
        return f"({self.value(BOOL, depth - 1)} ? {first} : {second})"

    def product(self, wanted: Numeric, depth: int) -> str:
        """Of small whole numbers, which floats hold exactly."""
        scalar, inner = self.random.choice(["uint", "float"]), self.random.randint(2, 3)
        shapes = [(*wanted.shape[:1], inner), (inner, *wanted.shape[1:])]
        if len(wanted.shape) == 1 and self.chance(0.5):
            shapes = [(inner,), (inner, *wanted.shape)]
        left, right = (
            f"({Numeric(scalar, shape)}){self.small(Numeric('uint', shape), depth)}"
            for shape in shapes
        )
        return f"(({wanted}){'mul' if wanted.shape else 'dot'}({left}, {right}))"

    def exact_float(self, operands: list[str], depth: int) -> str:
        if depth <= 0:
            return self.random.choice(operands)
        form = self.random.choice(FLOAT_FORMS)
        parts = [self.exact_float(operands, depth - 1) for _ in range(form.count("{}"))]
        return form.format(*parts, small=self.random.choice(operands))

    def through_floats(self, wanted: Numeric, depth: int) -> str:
        """It has few operands, so that they meet again and the optimiser finds work."""
        floats = wanted.of("float")
        operands = [f"(({floats}){self.small(wanted.of('uint'), 1)})" for _ in range(2)]
        operands.append(f"(({floats}){self.random.randrange(4)}.0f)")
        return f"(({wanted})({wanted.of('int')})({self.exact_float(operands, depth)} * 8.0f))"

    def transpose(self, wanted: Numeric, depth: int) -> str:
        return f"transpose({self.value(Numeric(wanted.scalar, wanted.shape[::-1]), depth - 1)})"

    def compare(self, wanted: Numeric, depth: int) -> str:
        of = wanted.of(self.random.choice(self.types.scalars))
        operator = self.random.choice(["<", "<=", ">", ">=", "==", "!="])
        if self.chance(0.5):
            return f"({self.small(of, depth, 3)} {operator} {self.small(of, depth, 3)})"
        return f"({self.value(of, depth - 1)} {operator} {self.value(of, depth - 1)})"

    def logic(self, wanted: Numeric, depth: int) -> str:
        left, right = self.value(wanted, depth - 1), self.value(wanted, depth - 1)
        if wanted.shape:
            return f"{self.random.choice(['and', 'or'])}({left}, !{right})"
        many = self.value(self.types.numeric().of("bool"), depth - 1)
        forms = [f"({left} && {right})", f"({left} || !{right})", f"any({many})", f"all({many})"]
        return self.random.choice(forms)

    def value(self, wanted: Numeric, depth: int) -> str:
        if self.is_plain:
            depth = min(depth, wanted.scalar == "bool" or self.chance(0.2))
        forms: list[Callable[[Numeric, int], str]] = [self.read] * 4 + [self.literal]
        if depth > 0 and wanted.scalar == "bool":
            forms = [self.read, self.compare, self.compare, self.compare, self.logic]
        elif depth > 0:
            forms += [self.binary] * 4 + [self.intrinsic, self.convert, self.choose]
            forms += [self.divide, self.signed_sum, self.product]
            forms += [self.construct] * bool(wanted.shape)
            forms += [self.transpose if wanted.is_matrix else self.through_floats]
        return self.random.choice(forms)(wanted, depth)

    def whole(self, wanted: Type, to_write: bool = False) -> str | None:
        """An existing place of just this type, if the search comes upon one."""
        for place in self.random.sample(self.places, len(self.places)):
            if not place.is_copied or place.is_bit_field or (to_write and not place.is_writable):
                continue
            text, of = place.text, place.type
            while of != wanted and not isinstance(of, Numeric):
                text, of = self.member(text, of, 1)
            if of == wanted:
                return text
        return None

    def literals(self, wanted: Type) -> str:
        return "{" + ", ".join(self.literal(of, 0) for _, of in leaves(wanted)) + "}"

    def initialiser(self, wanted: Type, depth: int = 2) -> str:
        if isinstance(wanted, Numeric):
            return self.value(wanted, depth)
        existing = self.whole(wanted) if self.chance(0.7) else None
        if existing:
            return existing
        if isinstance(wanted, Struct) and self.chance(0.3):
            return f"({wanted})0"
        if self.chance(0.2):
            return self.literals(wanted)
        return "{" + ", ".join(self.value(of, 0) for _, of in leaves(wanted)) + "}"
