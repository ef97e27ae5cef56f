"""Random compute shaders that have one right result. Each statement is a line of its own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random

from random_programs.expressions import Expressions, Function, Place
from random_programs.hlsl_types import BOOL, UINT, Numeric, Struct, Type, Types, declare, leaves

THREADS = 8
# Larger than any struct.
SLOT_SIZE = 4096
WAVE_OPERATIONS = (
    "WaveActiveSum", "WaveActiveMax", "WaveActiveBitXor", "WavePrefixSum", "WaveReadLaneFirst",
)  # fmt: skip


@dataclass(frozen=True)
class Context:
    """What a statement may do where it stands."""

    depth: int
    exits: tuple[str, ...]
    # Direct3D does not say which lanes meet in a switch, or on a path that leaves a loop.
    allows_waves: bool
    is_pure: bool = False


class Program:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.types = Types(self.random)
        self.expressions = Expressions(self.random, self.types)
        self.functions: list[Function] = []
        self.lines: list[str] = []
        self.indent = ""
        self.name_count = 0

        self.options = ["-T", self.random.choice(["cs_6_0", "cs_6_2", "cs_6_6"])]
        if "uint16_t" in self.types.scalars:
            self.options = ["-T", self.random.choice(["cs_6_2", "cs_6_6"]), "-enable-16bit-types"]
        self.options += self.random.choice([[], [], ["-Zpr"]])
        self.line(f"// ARGS: {' '.join(self.options)}")
        self.write_globals()
        for _ in range(self.random.randint(0, 1)):
            self.write_pure_function()
        for _ in range(self.random.randint(0, 3)):
            self.write_function()
        self.write_main()

    def line(self, text: str) -> None:
        self.lines.append(self.indent + text)

    def name(self, prefix: str) -> str:
        self.name_count += 1
        return f"{prefix}{self.name_count}"

    @contextmanager
    def scope(self, head: str, tail: str = "") -> Iterator[None]:
        places, indent = list(self.expressions.places), self.indent
        self.line(f"{head} {{".lstrip())
        self.indent += "    "
        yield
        self.expressions.places, self.indent = places, indent
        self.line("}" + tail)

    def add_place(self, text: str, of: Type, is_writable: bool = False) -> Place:
        self.expressions.places.append(Place(text, of, is_writable))
        return self.expressions.places[-1]

    def write_globals(self) -> None:
        for struct in self.types.structs:
            self.line(struct.definition())
        self.line("static uint thread, hash;")
        self.line("void mix(uint word) { hash = (hash ^ word) * 16777619u + (hash >> 15); }")
        self.line("template <typename T> void assign(out T to, T value) { to = value; }")
        self.line("template <typename T> void flip(inout T to, T mask) { to ^= mask; }")
        self.add_place("thread", UINT)
        with self.scope("cbuffer Constants : register(b0)", ";"):
            fields = [self.types.field(self.name("c")) for _ in range(self.random.randint(1, 4))]
            for field in fields:
                self.line(f"{field.qualifier}{declare(field.type, field.name)};")
        for field in fields:
            self.add_place(field.name, field.type)
        self.record = self.random.choice(self.types.structs)
        # DXC reads the wrong elements of a matrix within a struct in a raw buffer.
        self.raw = self.types.without_matrices("RawRecord")
        self.line(self.raw.definition())
        self.line(f"StructuredBuffer<{self.record}> Records : register(t0);")
        self.line("ByteAddressBuffer Raw : register(t1);")
        self.line("RWByteAddressBuffer Out : register(u0);")
        self.line(f"RWStructuredBuffer<{self.record}> OutRecords : register(u1);")
        self.add_place("Records[thread]", self.record)
        self.add_place(f"OutRecords[thread + {THREADS}]", self.record, is_writable=True)
        self.shared = self.types.field("shared_values").type
        self.line(f"groupshared {declare(self.shared, f'shared_values[{THREADS}]')};")
        self.add_place("shared_values[thread]", self.shared, is_writable=True)
        self.write_bit_fields()
        self.add_place("Raw.Load4(thread * 16)", Numeric("uint", (4,)))
        self.add_place("Raw.Load(thread * 4)", UINT)
        of, name = self.types.any(), self.name("g")
        values = ", ".join(self.expressions.literal(leaf, 0) for _, leaf in leaves(of, ""))
        is_writable = self.expressions.chance(0.5)
        self.line(f"static {'' if is_writable else 'const '}{declare(of, name)} = {{{values}}};")
        self.add_place(name, of, is_writable)

    def write_bit_fields(self) -> None:
        fields = [(self.name("b"), self.random.choice(["uint", "int"])) for _ in range(3)]
        listed = " ".join(f"{of} {name} : {self.random.randint(2, 20)};" for name, of in fields)
        self.line(f"static struct Bits {{ {listed} }} bits;")
        for name, of in fields:
            self.add_place(f"bits.{name}", Numeric(of), is_writable=True)

    def write_pure_function(self) -> None:
        """It reads only its parameters and inputs, so that it may stand in any expression."""
        function = Function(self.name("e"), self.types.numeric(), (("in", self.types.numeric()),))
        places, (_, of) = self.expressions.places, function.parameters[0]
        self.expressions.places = [place for place in places if not place.is_writable]
        with self.scope(f"{function.result} {function.name}({of} argument)"):
            self.add_place("argument", of, is_writable=True)
            early = f"return {self.expressions.value(function.result, 1)};"
            self.write_block(Context(1, (early,), allows_waves=False, is_pure=True), 3)
            self.line(f"return {self.expressions.value(function.result, 2)};")
        self.expressions.places = places
        self.expressions.functions.append(function)

    def write_function(self) -> None:
        directions = self.random.choices(["in", "inout"], k=self.random.randint(1, 3))
        parameters = tuple((direction, self.types.any()) for direction in directions)
        function = Function(self.name("f"), self.types.numeric(), parameters)
        names = [self.name("p") for _ in parameters]
        pairs = list(zip(parameters, names, strict=True))
        listed = ", ".join(f"{direction} {declare(of, name)}" for (direction, of), name in pairs)
        with self.scope(f"{function.result} {function.name}({listed})"):
            for (_, of), name in pairs:
                self.add_place(name, of, is_writable=True)
            early = f"return {self.expressions.value(function.result, 1)};"
            self.write_block(Context(2, (early,), allows_waves=False), 4)
            self.line(f"return {self.expressions.value(function.result, 2)};")
        self.functions.append(function)

    def write_main(self) -> None:
        with self.scope(f"[numthreads({THREADS}, 1, 1)] void main(uint id : SV_GroupIndex)"):
            self.line("thread = id;")
            for text, of in leaves(self.shared, "shared_values[thread]"):
                self.line(f"{text} = ({of})id;")
            self.declare(self.raw, f"Raw.Load<{self.raw}>(thread * 8)")
            for _ in range(3):
                self.declare(self.types.any())
            self.write_block(Context(3, (), allows_waves=True), 8)
            self.line(f"OutRecords[thread] = {self.declare(self.record).text};")
            stored = self.declare(self.raw).text
            self.line(f"Out.Store<{self.raw}>((thread + 1) * {SLOT_SIZE}, {stored});")
            for place in self.expressions.places:
                if place.is_writable:
                    self.observe(place)
            self.line("Out.Store(thread * 4, hash);")

    def declare(self, of: Type, value: str = "") -> Place:
        name = self.name("v")
        self.line(f"{declare(of, name)} = {value or self.expressions.initialiser(of)};")
        return self.add_place(name, of, is_writable=True)

    def observe(self, place: Place) -> None:
        for text, of in leaves(place.type, place.text):
            scalars = [text]
            for length in of.shape:
                scalars = [f"{scalar}[{i}]" for scalar in scalars for i in range(length)]
            if "64" in of.scalar:
                scalars += [f"({scalar} >> 32)" for scalar in scalars]
            self.line(" ".join(f"mix((uint){scalar});" for scalar in scalars))

    def writable(self) -> Place:
        return self.random.choice([p for p in self.expressions.places if p.is_writable])

    def write_declaration(self, _: Context) -> None:
        is_bool = self.expressions.chance(0.15)
        self.declare(self.types.numeric().of("bool") if is_bool else self.types.any())

    def write_assignment(self, _: Context) -> None:
        place = self.writable()
        if isinstance(place.type, Struct) and self.expressions.chance(0.3):
            self.line(f"{place.text} = {self.expressions.whole(place.type)};")
            return
        text, of = self.expressions.numeric_part(place, 2)
        operators = ["=", "="] + ["^=", "|="] * (of.scalar != "bool")
        operators += ["+=", "-=", "*="] * of.scalar.startswith("u")
        self.line(f"{text} {self.random.choice(operators)} {self.expressions.value(of, 3)};")

    def write_observation(self, _: Context) -> None:
        self.line(f"mix({self.expressions.value(UINT, 3)});")

    def write_call(self, _: Context) -> None:
        """The arguments are fresh variables, so that none is an alias of another."""
        function = self.random.choice(self.functions)
        arguments = ", ".join(self.declare(of).text for _, of in function.parameters)
        self.observe(self.declare(function.result, f"{function.name}({arguments})"))

    def write_copy_out(self, _: Context) -> None:
        text, of = self.expressions.numeric_part(self.writable(), 1)
        if not text.startswith("bits") and of.scalar != "bool":
            name = self.random.choice(["assign", "flip"])
            self.line(f"{name}<{of}>({text}, {self.expressions.value(of, 1)});")

    def write_wave_operation(self, _: Context) -> None:
        self.line(f"mix({self.random.choice(WAVE_OPERATIONS)}({self.expressions.value(UINT, 1)}));")

    def write_exit(self, context: Context) -> None:
        with self.scope(f"if ({self.expressions.value(BOOL, 2)})"):
            self.write_block(replace(context, depth=0, exits=(), allows_waves=False), 1)
            self.line(self.random.choice(context.exits))

    def write_if(self, context: Context) -> None:
        attribute = self.random.choice(["", "", "[branch] ", "[flatten] "])
        with self.scope(f"{attribute}if ({self.expressions.value(BOOL, 2)})"):
            self.write_block(context, 3)
        if self.expressions.chance(0.5):
            with self.scope("else"):
                self.write_block(replace(context, allows_waves=False), 3)

    def write_loop(self, context: Context) -> None:
        counter, count = self.name("i"), f"{self.random.randint(1, 4)}u"
        attribute = self.random.choice(["", "[loop] ", "[unroll] "])
        if attribute != "[unroll] " and self.expressions.chance(0.5):
            count = self.expressions.small(UINT, 2, 3)
        head, tail = self.random.choice([
            (f"for (uint {counter} = 0; {counter} < {count}; {counter}++)", ""),
            (f"for (uint {counter} = {count}; {counter} > 0; {counter}--)", ""),
            (f"while ({counter}++ < {count})", ""),
            ("do", f" while (++{counter} < {count});"),
        ])  # fmt: skip
        if not head.startswith("for"):
            self.line(f"uint {counter} = 0;")
        returns = tuple(exit for exit in context.exits if exit.startswith("return"))
        with self.scope(attribute + head, tail):
            self.add_place(counter, UINT)
            exits: tuple[str, ...] = ("break;", "continue;", *returns)
            allows_waves = context.allows_waves and self.expressions.chance(0.5)
            exits = () if allows_waves else exits
            self.write_block(replace(context, exits=exits, allows_waves=allows_waves), 3)

    def write_switch(self, context: Context) -> None:
        labels = [f"case {n}:" for n in self.random.sample(range(8), self.random.randint(1, 4))]
        labels.insert(self.random.randint(0, len(labels)), "default:")
        with self.scope(f"switch ({self.expressions.small(UINT, 2, 7)})"):
            for label in labels:
                with self.scope(label, self.random.choice([" break;"] * 3 + [""])):
                    self.write_block(replace(context, allows_waves=False), 2)

    def write_block(self, context: Context, most: int) -> None:
        forms: list[Callable[[Context], None]] = [self.write_assignment] * 4
        forms += [self.write_declaration] + [self.write_observation] * (not context.is_pure)
        forms += [self.write_call] * bool(self.functions)
        forms += [self.write_copy_out] * (not context.is_pure)
        forms += [self.write_wave_operation] * context.allows_waves
        forms += [self.write_exit] * 2 * bool(context.exits)
        if context.depth > 0:
            forms += [self.write_if, self.write_if, self.write_loop, self.write_loop]
            forms += [self.write_switch]
        for _ in range(self.random.randint((most + 1) // 2, most)):
            self.random.choice(forms)(replace(context, depth=context.depth - 1))
