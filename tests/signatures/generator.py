"""Makes a vertex or pixel shader with a random interface from a seed.

Most are valid. The rest break a rule of the signatures, or have too many elements to pack.
"""

import random
from dataclasses import dataclass, field

FLOATS = ["float"] * 6 + ["half", "min16float", "unorm float"]
OTHERS = ["uint", "int", "bool", "min16int", "min16uint"]
MODES = ["linear", "centroid", "sample", "noperspective", "nointerpolation"]
MODES += ["centroid noperspective", "sample noperspective", "linear centroid"]
NAMES = ["TEXCOORD"] * 4 + ["TexCoord", "COLOR", "NORMAL", "A_B"]

BETWEEN_STAGES = {
    "SV_Position": "float4",
    "SV_RenderTargetArrayIndex": "uint",
    "SV_ViewportArrayIndex": "uint",
    "SV_ShadingRate": "uint",
    "SV_InstanceID": "uint",
}
SYSTEM_VALUES = {
    "vs in": {
        "SV_VertexID": "uint",
        "SV_InstanceID": "uint",
        "SV_Position": "float3",
        "SV_ViewID": "uint",
        "SV_StartVertexLocation": "int",
        "SV_StartInstanceLocation": "uint",
    },
    "vs out": BETWEEN_STAGES,
    "ps in": BETWEEN_STAGES
    | {
        "SV_PrimitiveID": "uint",
        "SV_IsFrontFace": "bool",
        "SV_SampleIndex": "uint",
        "SV_Coverage": "uint",
        "SV_InnerCoverage": "uint",
        "SV_ViewID": "uint",
        "SV_Barycentrics": "float3",
    },
    "ps out": {
        "SV_Depth": "float",
        "SV_DepthLessEqual": "float",
        "SV_DepthGreaterEqual": "float",
        "SV_Coverage": "uint",
        "SV_StencilRef": "uint",
    },
}


@dataclass
class Declaration:
    type: str
    scalars: list[str]  # what follows its name to reach each
    rows: int = 1
    has_matrix: bool = False
    dimensions: str = ""
    semantic: str = ""
    modifiers: str = ""

    def text(self, name: str) -> str:
        semantic = f" : {self.semantic}" if self.semantic else ""
        return f"{self.modifiers} {self.type} {name}{self.dimensions}{semantic}".strip()

    def make_array(self, length: int) -> None:
        self.dimensions = f"[{length}]{self.dimensions}"
        self.scalars = [f"[{i}]{scalar}" for i in range(length) for scalar in self.scalars]
        self.rows *= length


def vector(scalar: str, lanes: int) -> Declaration:
    if lanes == 1:
        return Declaration(scalar, [""])
    return Declaration(f"{scalar}{lanes}", [f".{lane}" for lane in "xyzw"[:lanes]])


@dataclass
class Generator:
    random: random.Random
    structs: list[str] = field(default_factory=list)
    next_index: int = 0
    makes_outputs: bool = False

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def number(self) -> Declaration:
        scalar = self.random.choice(FLOATS if self.chance(0.7) else OTHERS)
        rows, columns = self.random.randint(1, 3), self.random.choice([1, 1, 2, 2, 3, 4])
        if self.chance(0.9):
            return vector(scalar, columns)
        order = self.random.choice(["", "row_major ", "column_major "])
        scalars = [f"[{i}][{j}]" for i in range(rows) for j in range(columns)]
        if self.makes_outputs:  # DXC misplaces what is written to a subscript of some
            scalars = [""]
        return Declaration(f"{order}{scalar}{rows}x{columns}", scalars, max(rows, columns), True)

    def struct(self, members: list[Declaration]) -> Declaration:
        name = f"S{len(self.structs)}"
        fields = "".join(f"    {member.text(f'm{i}')};\n" for i, member in enumerate(members))
        self.structs.append(f"struct {name} {{\n{fields}}};\n")
        scalars = [f".m{i}{end}" for i, member in enumerate(members) for end in member.scalars]
        rows = sum(member.rows for member in members)
        return Declaration(name, scalars, rows, any(member.has_matrix for member in members))

    def value(self, depth: int = 0) -> Declaration:
        if depth < 2 and self.chance(0.1):
            made = self.struct([self.value(depth + 1) for _ in range(self.random.randint(1, 3))])
        else:
            made = self.number()
            if any(name in made.type for name in FLOATS) and self.chance(0.3):
                made.modifiers = self.random.choice(MODES)
        # DXC crashes on some outputs that are arrays of matrices.
        while self.chance(0.15) and not (self.makes_outputs and made.has_matrix):
            made.make_array(self.random.randint(1, 3))
        return made

    def user_value(self) -> Declaration:
        made = self.value()
        made.semantic = f"{self.random.choice(NAMES)}{self.next_index or ''}"
        self.next_index += made.rows
        return made

    def distance(self, index: int) -> Declaration:
        made = vector("float", self.random.choice([1, 1, 2, 3]))
        if self.chance(0.25):
            made.make_array(2)
        made.semantic = f"SV_{self.random.choice(['Clip', 'Cull'])}Distance{2 * index}"
        made.modifiers = self.random.choice(MODES) if self.chance(0.1) else ""
        return made

    def target(self, index: int) -> Declaration:
        made = vector(self.random.choice(FLOATS + OTHERS), self.random.randint(1, 4))
        if self.chance(0.25):
            made.make_array(2)
        made.semantic = f"SV_Target{index}"
        return made

    def system_value(self, semantic: str, type_name: str) -> Declaration:
        lanes = int(type_name[-1]) if type_name[-1].isdigit() else 1
        made = vector(type_name.rstrip("34"), lanes)
        made.semantic = semantic.upper() if self.chance(0.2) else semantic
        if lanes > 1 and self.chance(0.3):
            made.modifiers = self.random.choice(MODES[:4])
        return made

    def signature(self, point: str) -> list[Declaration]:
        self.makes_outputs = point.endswith("out")
        made = [self.system_value(*each) for each in SYSTEM_VALUES[point].items()]
        made = [each for each in made if self.chance(0.2)]
        if point == "ps out":
            made += [self.target(i) for i in range(self.chance(0.3), 8, 2) if self.chance(0.4)]
        else:
            made += [self.user_value() for _ in range(self.random.choice([0, 2, 4, 8, 11, 15]))]
        if point in ("vs out", "ps in"):
            made += [self.distance(i) for i in range(self.random.choice([0, 0, 1, 2, 2, 3]))]
        self.random.shuffle(made)
        while len(made) > 1 and self.chance(0.5):
            start = self.random.randrange(len(made))
            end = start + self.random.randint(1, 5)
            made[start:end] = [self.struct(made[start:end])]
        return made

    def function(self, stage: str) -> str:
        inputs, outputs = self.signature(f"{stage} in"), self.signature(f"{stage} out")
        parameters = [each.text(f"i{i}") for i, each in enumerate(inputs)]
        parameters += [f"out {each.text(f'o{i}')}" for i, each in enumerate(outputs)]
        sources = [f"i{i}{end}" for i, each in enumerate(inputs) for end in each.scalars] or ["1"]
        body = [
            f"    o{i}{end} = {self.random.choice(sources)};\n"
            for i, each in enumerate(outputs)
            for end in each.scalars
        ]
        head = ",\n          ".join(parameters)
        return "".join([*self.structs, f"void main({head}) {{\n", *body, "}\n"])


def generate(seed: int) -> tuple[str, list[str]]:
    """The source and its options."""
    generator = Generator(random.Random(seed))
    stage = generator.random.choice(["vs", "ps"])
    options = ["-T", f"{stage}_6_8", "-validator-version", "1.9", "-no-warnings"]
    for option in ("-pack-optimized", "-enable-16bit-types", "-Zpr"):
        options += [option] if generator.chance(0.35) else []
    return generator.function(stage), options
