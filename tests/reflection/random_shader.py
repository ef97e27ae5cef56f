"""Makes seeded random shaders that declare buffers and resources of every kind."""

import random
from dataclasses import dataclass

WIDE_SCALARS = ["double", "uint64_t"]
COMMON_SCALARS = ["float", "float", "uint", "int", "bool", "half", *WIDE_SCALARS]
NARROW_SCALARS = {
    True: ["uint16_t", "int16_t", "float16_t"],
    False: ["min16float", "min16uint", "min16int"],
}
# Each with its register letter, and what reads a number from it.
VIEWS = [
    ("Buffer<uint2>", "t", "[0].x"),
    ("Texture2D<unorm float3>", "t", "[uint2(0, 0)].x"),
    ("Texture3D<int>", "t", "[uint3(0, 0, 0)]"),
    ("Texture2DMS<float4, 4>", "t", "[uint2(0, 0)].x"),
    ("ByteAddressBuffer", "t", ".Load(0)"),
    ("RWTexture1DArray<float>", "u", "[uint2(0, 0)]"),
    ("RWByteAddressBuffer", "u", ".Load(0)"),
    ("RWStructuredBuffer<float2>", "u", ".IncrementCounter()"),
]


@dataclass
class Shape:
    """A type, and for each of some of its scalars what follows a variable's name to reach it."""

    name: str
    paths: list[str]


class RandomShader:
    def __init__(self, seed: int, native_16bit: bool) -> None:
        self.random = random.Random(seed)
        self.scalars = COMMON_SCALARS + NARROW_SCALARS[native_16bit]
        self.structs: list[Shape] = []
        self.lines: list[str] = []
        self.reads: list[str] = []
        self.names = 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def shape(self) -> Shape:
        if self.structs and self.chance(0.25):
            return self.random.choice(self.structs)
        scalar = self.random.choice(self.scalars)
        rows, columns = self.random.randint(1, 4), self.random.randint(1, 4)
        if self.chance(0.2):
            order = self.random.choice(["", "row_major ", "column_major "])
            # DXC reads the wrong rows of some 64-bit matrices.
            paths = [] if scalar in WIDE_SCALARS else [f"._{rows}{columns}"]
            return Shape(f"{order}{scalar}{rows}x{columns}", paths)
        if self.chance(0.5) and columns > 1:
            return Shape(f"{scalar}{columns}", ["." + lane for lane in "xyzw"[:columns]])
        return Shape(scalar, [""])

    def dimensions(self, most: int) -> tuple[str, str]:
        """As they are declared, and a subscript within them."""
        count = self.random.choice([0, 0, 0, 1, most])
        lengths = [self.random.randint(1, 3) for _ in range(count)]
        return "".join(f"[{n}]" for n in lengths), "".join(f"[{n - 1}]" for n in lengths)

    def variable(self) -> tuple[str, list[str]]:
        shape, name, (declared, subscript) = self.shape(), self.name("v"), self.dimensions(2)
        if not shape.paths:  # DXC does not finish on a struct with an array of empty structs.
            declared = ""
        return f"{shape.name} {name}{declared};", [name + subscript + p for p in shape.paths]

    def member(self) -> tuple[str, list[str]]:
        if self.chance(0.15):
            name = self.name("bits")
            scalar = self.random.choice(["uint", "int", "uint64_t"])
            return f"{scalar} {name} : {self.random.randint(1, 20)};", [name]
        return self.variable()

    def add_struct(self) -> None:
        members = [self.member() for _ in range(self.random.choice([0, 1, 2, 3, 4, 5]))]
        shape = Shape(self.name("Struct"), ["." + path for _, paths in members for path in paths])
        base = f" : {self.random.choice(self.structs).name}" if self.structs else ""
        heading = f"struct {shape.name}{base if self.chance(0.2) else ''}"
        self.lines += [heading + " {", *(f"    {text}" for text, _ in members), "};"]
        self.structs.append(shape)

    def maybe_read(self, paths: list[str]) -> None:
        if paths and self.chance(0.6):
            self.reads.append(self.random.choice(paths))

    def binding(self, letter: str) -> str:
        """Explicit registers are far enough apart not to overlap."""
        register, space = f"{letter}{self.names * 10}", f"space{self.random.randint(0, 2)}"
        clauses = self.random.choice(["", "", register, space, f"{register}, {space}"])
        return clauses and f" : register({clauses})"

    def add_constant(self) -> None:
        text, paths = self.variable()
        self.lines.append(text)
        self.maybe_read(paths)

    def add_block(self) -> None:
        keyword, letter = self.random.choice([("cbuffer", "b"), ("cbuffer", "b"), ("tbuffer", "t")])
        self.lines.append(f"{keyword} {self.name('Block')}{self.binding(letter)} {{")
        for _ in range(self.random.randint(1, 8)):
            self.add_constant()
        self.lines.append("}")

    def add_resource(self, kind: str, letter: str, paths: list[str], most_dimensions: int) -> None:
        name, (declared, subscript) = self.name("r"), self.dimensions(most_dimensions)
        self.lines.append(f"{kind} {name}{declared}{self.binding(letter)};")
        self.maybe_read([name + subscript + path for path in paths])

    def add_view(self) -> None:
        kind, letter, read = self.random.choice(VIEWS)
        self.add_resource(kind, letter, [read], 2)

    def add_structured_buffer(self) -> None:
        shape = self.shape()
        prefix, letter = self.random.choice([("", "t"), ("RW", "u")])
        paths = ["[0]" + path for path in shape.paths]
        self.add_resource(f"{prefix}StructuredBuffer<{shape.name} >", letter, paths, 2)

    def add_constant_buffer(self) -> None:
        shape = self.random.choice(self.structs)
        self.add_resource(f"ConstantBuffer<{shape.name}>", "b", shape.paths, 1)

    def text(self) -> str:
        for _ in range(3):
            self.add_struct()
        kinds = [
            self.add_constant,
            self.add_block,
            self.add_view,
            self.add_structured_buffer,
            self.add_constant_buffer,
        ]
        for add in self.random.choices(kinds, k=12):
            add()
        self.lines += ["RWStructuredBuffer<float> Out;", "[numthreads(1, 1, 1)]", "void main() {"]
        self.lines += [f"    Out[{i}] = (float){read};" for i, read in enumerate(self.reads)]
        return "\n".join([*self.lines, "}", ""])
