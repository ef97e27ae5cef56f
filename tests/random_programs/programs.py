"""Random compute and pixel shaders that have one right result."""

from random import Random

from random_programs.expressions import Function, Place
from random_programs.hlsl_types import (
    UINT,
    Field,
    Numeric,
    Struct,
    declare,
    has_matrices,
    leaves,
)
from random_programs.model.dispatch import THREADS
from random_programs.model.values import QUAD_OPERATIONS
from random_programs.statements import NEEDED, Context, Statements

# Larger than any struct.
SLOT_SIZE = 2048
BARRIER = "GroupMemoryBarrierWithGroupSync();"


class Program(Statements):
    def __init__(self, seed: int, is_pixel: bool = False) -> None:
        super().__init__(Random(seed), is_pixel)
        has_16_bits = "uint16_t" in self.types.scalars
        models = ["6_2", "6_6", "6_9"] + ["6_0"] * (not has_16_bits)
        profile = ("ps_" if is_pixel else "cs_") + self.random.choice(models)
        self.options = ["-T", profile] + ["-enable-16bit-types"] * has_16_bits
        self.options += [option for option in ("-Zpr", "-Gis") if self.chance(0.25)]
        self.line(f"// ARGS: {' '.join(self.options)}")
        self.write_prelude()
        self.write_constants()
        self.write_buffers()
        self.write_variables()
        if self.chance(0.5):
            self.write_pure_function()
        for _ in range(self.random.randint(0, 3)):
            if self.chance(0.3):
                self.write_method()
            else:
                self.write_function()
        self.write_main()

    def write_prelude(self) -> None:
        for struct in self.types.structs:
            self.line(struct.definition())
        self.line("static uint thread;")
        self.line("static uint hash;")
        self.line("void mix(uint word) { hash = (hash ^ word) * 16777619u + (hash >> 15); }")
        self.line("template <typename T> void assign(out T to, T value) { to = value; }")
        self.line("template <typename T> void flip(inout T to, T mask) { to ^= mask; }")
        self.add(Place("thread", UINT))

    def fields(self, prefix: str) -> list[Field]:
        return [self.types.field(self.name(prefix)) for _ in range(self.random.randint(1, 4))]

    def write_constants(self) -> None:
        fields = self.fields("c")
        with self.scope("cbuffer Constants : register(b0)", ";"):
            for field in fields:
                self.line(str(field))
        for field in fields:
            # DXC may transpose the matrices of a struct that is copied from a cbuffer.
            is_copied = not (self.suits_dxc and has_matrices(field.type))
            self.add(Place(field.name, field.type, is_copied=is_copied))

    def write_buffers(self) -> None:
        self.record = self.random.choice(self.types.structs)
        self.raw = self.types.struct("RawRecord")
        # DXC reads the wrong elements of a matrix within a struct in a raw buffer.
        while self.suits_dxc and has_matrices(self.raw):
            self.raw = self.types.struct("RawRecord")
        self.line(self.raw.definition())
        self.line(f"StructuredBuffer<{self.record}> Records : register(t0);")
        self.line("ByteAddressBuffer Raw : register(t1);")
        self.line("RWByteAddressBuffer Out : register(u0);")
        self.line(f"RWStructuredBuffer<{self.record}> OutRecords : register(u1);")
        self.line("RWStructuredBuffer<uint> Counters : register(u2);")
        self.add(Place("Records[thread]", self.record))
        self.add(Place("Raw.Load4(thread * 16)", Numeric("uint", (4,))))
        self.add(Place("Raw.Load(thread * 4)", UINT))
        self.add(Place(f"OutRecords[thread + {THREADS}]", self.record, is_writable=True))
        self.add(Place("Counters[thread]", UINT, is_writable=True))

    def write_variables(self) -> None:
        self.shared = {"shared_values": self.types.field("").type, "shared_counters": UINT}
        storage = "static" if self.is_pixel else "groupshared"
        for name, of in self.shared.items():
            self.line(f"{storage} {declare(of, f'{name}[{THREADS}]')};")
            self.add(Place(f"{name}[thread]", of, is_writable=True))
        kinds = [Numeric(self.random.choice(["uint", "int"])) for _ in range(3)]
        fields = [Field(self.name("b"), of, bits=self.random.randint(2, 20)) for of in kinds]
        self.line(Struct("Bits", tuple(fields)).definition())
        self.line("static Bits bits;")
        for field in fields:
            self.add(Place(f"bits.{field.name}", field.type, is_writable=True))
        of = self.types.variable()
        self.declare(of, self.literals(of), self.random.choice(["static", "static const"]))

    def write_body(self, result: Numeric, depth: int, most: int, is_pure: bool = False) -> None:
        early = f"return {self.value(result, 1)};"
        self.write_block(Context(depth, (early,), allows_waves=False, is_pure=is_pure), most)
        self.line(f"return {self.value(result, 2)};")

    def write_pure_function(self) -> None:
        """It reads only its parameters and inputs, so that it may stand in any expression."""
        function = Function(self.name("e"), self.types.numeric(), (("in", self.types.numeric()),))
        places, (_, of) = self.places, function.parameters[0]
        self.places = [place for place in places if not place.is_writable]
        with self.scope(f"{function.result} {function.name}({of} argument)"):
            self.add(Place("argument", of, is_writable=True))
            self.write_body(function.result, 1, 3, is_pure=True)
        self.places = places
        self.functions.append(function)

    def write_function(self, struct: Struct | None = None) -> None:
        directions = self.random.choices(["in", "inout", "out"], k=self.random.randint(1, 3))
        likely = [place.type for place in self.places if place.is_writable]
        types = [self.random.choice([self.types.variable(), *likely[-3:]]) for _ in directions]
        parameters = tuple(zip(directions, types, strict=True))
        function = Function(self.name("f"), self.types.numeric(), parameters, struct)
        named = [(way, Place(self.name("p"), of, is_writable=True)) for way, of in parameters]
        listed = ", ".join(f"{way} {declare(place.type, place.text)}" for way, place in named)
        with self.scope(f"{function.result} {function.name}({listed})"):
            for way, place in named:
                if way == "out":
                    self.line(f"{place.text} = {self.declare(place.type).text};{NEEDED}")
                self.add(place)
            self.write_body(function.result, 2, 4)
        self.procedures.append(function)

    def write_method(self) -> None:
        struct = Struct(self.name("M"), tuple(self.fields("a")))
        with self.scope(f"struct {struct}", ";"):
            for field in struct.fields:
                self.line(str(field))
                self.add(Place(field.name, field.type, is_writable=True))
            self.write_function(struct)

    def write_exchange(self) -> None:
        name, of = self.random.choice(list(self.shared.items()))
        copy = self.add(Place(self.name("v"), of, is_writable=True))
        self.line(f"{BARRIER} {declare(of, copy.text)} = {name}[thread ^ 1]; {BARRIER}")

    def write_quad_operation(self, inputs: list[Place]) -> None:
        """Its result is often used only in a branch, where the operation must not follow it."""
        places, self.places = self.places, inputs
        operand = f"(float)(({self.value(UINT, 2)} ^ Raw.Load(thread * 4)) & 255u)"
        self.places = places
        self.declare(
            UINT, f"(uint)({self.random.choice(list(QUAD_OPERATIONS))}({operand}) + 255.0f)"
        )

    def write_main(self) -> None:
        inputs = [place for place in self.places if not place.is_writable]
        group_head = f"[numthreads({THREADS}, 1, 1)] void main(uint id : SV_GroupIndex)"
        with self.scope("uint main(uint id : ID) : SV_Target" if self.is_pixel else group_head):
            self.line(f"thread = id;{NEEDED}")
            for name, whole in self.shared.items():
                for text, of in leaves(whole, f"{name}[thread]"):
                    self.line(f"{text} = ({of})id;{NEEDED}")
            self.declare(self.raw, f"Raw.Load<{self.raw}>(thread * 8)")
            for _ in range(3):
                self.declare(self.types.variable())
            self.write_unset_declaration(Context(0, (), allows_waves=False))
            self.write_block(Context(3 + self.is_plain, (), allows_waves=True), 5)
            if self.is_pixel:
                self.write_quad_operation(inputs)
            elif self.chance(0.5):
                self.write_exchange()
            self.write_block(Context(2, (), allows_waves=True), 4)
            self.line(f"OutRecords[thread] = {self.declare(self.record).text};")
            stored = self.declare(self.raw).text
            self.line(f"Out.Store<{self.raw}>((thread + 1) * {SLOT_SIZE}, {stored});")
            for place in self.places:
                if (place.is_writable or place.unset_name) and self.chance(0.8):
                    self.observe(place)
            self.line("Out.Store(thread * 4, hash);")
            if self.is_pixel:
                self.line("return hash;")
