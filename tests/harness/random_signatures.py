"""Makes root signatures from a seed. Each choice has a small chance of being a mistake."""

import random
import re

STAGES = ["VERTEX", "HULL", "DOMAIN", "GEOMETRY", "PIXEL", "AMPLIFICATION", "MESH"]
ROOT_FLAGS = [
    *(f"DENY_{stage}_SHADER_ROOT_ACCESS" for stage in STAGES),
    "ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT",
    "ALLOW_STREAM_OUTPUT",
    "CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED",
    "SAMPLER_HEAP_DIRECTLY_INDEXED",
    "LOCAL_ROOT_SIGNATURE",
]
DATA_FLAGS = ["DATA_VOLATILE", "DATA_STATIC", "DATA_STATIC_WHILE_SET_AT_EXECUTE"]
DESCRIPTOR_FLAGS = ["DESCRIPTORS_VOLATILE", "DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS"]
FILTERS = [
    f"FILTER_{reduction}{mode}"
    for reduction in ("", "COMPARISON_", "MINIMUM_", "MAXIMUM_")
    for mode in (
        "MIN_MAG_MIP_POINT",
        "MIN_MAG_POINT_MIP_LINEAR",
        "MIN_POINT_MAG_LINEAR_MIP_POINT",
        "MIN_POINT_MAG_MIP_LINEAR",
        "MIN_LINEAR_MAG_MIP_POINT",
        "MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        "MIN_MAG_LINEAR_MIP_POINT",
        "MIN_MAG_MIP_LINEAR",
        "ANISOTROPIC",
    )
]
ADDRESSES = ["WRAP", "MIRROR", "CLAMP", "BORDER", "MIRROR_ONCE"]
COMPARISONS = [
    "NONE",
    "NEVER",
    "LESS",
    "EQUAL",
    "LESS_EQUAL",
    "GREATER",
    "NOT_EQUAL",
    "GREATER_EQUAL",
    "ALWAYS",
]
COLORS = [
    "TRANSPARENT_BLACK",
    "OPAQUE_BLACK",
    "OPAQUE_WHITE",
    "OPAQUE_BLACK_UINT",
    "OPAQUE_WHITE_UINT",
]
FLOATS = [
    "0",
    "-0",
    "-0.0",
    "+3",
    "-7",
    "1.",
    ".5",
    "-.25f",
    "15.99",
    "-16",
    "2F",
    "1e1",
    "1.5E-3f",
    "0.1",
    "1e-45",
    "007",
]
EDGE_FLOATS = [
    "15.991",
    "-16.01",
    "3.402823466e+38f",
    "3.5e38",
    "1e-400",
    "4294967295",
    "-2147483649",
    "1e",
    ".",
    "1.0h",
]
EDGE_INTEGERS = [
    "0",
    "-0",
    "-1",
    "+4",
    "017",
    "0x10",
    "1.0",
    "1f",
    "4294967279",
    "4294967280",
    "4294967294",
    "4294967295",
    "4294967296",
    "99999999999999999999",
    "unbounded",
    "DESCRIPTOR_RANGE_OFFSET_APPEND",
]
LETTERS = {"CBV": "b", "SRV": "t", "UAV": "u", "Sampler": "s"}
STRAY_TOKENS = [*"(),=|;\t", "space", "flags", "b0", "0", "CBV", "RootFlags", "DATA_STATIC"]
MISTAKE_CHANCE = 0.008


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.version = self.random.choice(["rootsig_1_0", "rootsig_1_1", "rootsig_1_1"])

    def errs(self) -> bool:
        return self.random.random() < MISTAKE_CHANCE

    def integer(self, low: int, high: int) -> str:
        if self.errs() or self.errs():
            return self.random.choice(EDGE_INTEGERS)
        return str(self.random.randint(low, high))

    def real(self) -> str:
        return self.random.choice(EDGE_FLOATS if self.random.random() < 0.1 else FLOATS)

    def register(self, kind: str) -> str:
        letter = self.random.choice("btusBT") if self.errs() else LETTERS[kind]
        return letter + self.integer(0, 24) + ("x" if self.errs() else "")

    def flags(self, *groups: list[str]) -> str:
        """At most one of each group, unless by mistake."""
        if self.errs() or self.errs():
            return " | ".join(self.random.choices(DATA_FLAGS + DESCRIPTOR_FLAGS + ["0"], k=2))
        chosen = [self.random.choice(group) for group in groups if self.random.random() < 0.5]
        return " | ".join(chosen) or "0"

    def visibility(self) -> str:
        return "SHADER_VISIBILITY_" + self.random.choice(["ALL", *STAGES])

    def clause(self, name: str, required: list[str], **optional: str) -> str:
        if self.version == "rootsig_1_0" and not self.errs():
            optional.pop("flags", None)
        chosen = [f"{key}={value}" for key, value in optional.items() if self.random.random() < 0.4]
        arguments = required + chosen
        if self.errs():
            arguments.append(self.random.choice([*arguments, "offset=1", "minLOD=0"]))
        self.random.shuffle(arguments)
        return f"{name}({', '.join(arguments[self.errs() :])})"

    def descriptor_range(self, kind: str) -> str:
        is_sampler = kind == "Sampler"
        return self.clause(
            kind,
            [self.register(kind)],
            numDescriptors="unbounded" if self.random.random() < 0.1 else self.integer(1, 6),
            space=self.integer(0, 3),
            offset=self.random.choice([self.integer(0, 99), "DESCRIPTOR_RANGE_OFFSET_APPEND"]),
            flags=self.flags(DESCRIPTOR_FLAGS, *([] if is_sampler else [DATA_FLAGS])),
        )

    def table(self) -> str:
        kinds = self.random.choice([["Sampler"], ["CBV", "SRV", "UAV"], ["CBV", "SRV", "UAV"]])
        ranges = [
            self.descriptor_range(self.random.choice(list(LETTERS) if self.errs() else kinds))
            for _ in range(self.random.randint(1, 4))
        ]
        return self.clause("DescriptorTable", ranges, visibility=self.visibility())

    def descriptor(self) -> str:
        kind = self.random.choice(list(LETTERS) if self.errs() else ["CBV", "SRV", "UAV"])
        return self.clause(
            kind,
            [self.register(kind)],
            space=self.integer(0, 3),
            flags=self.flags(DATA_FLAGS),
            visibility=self.visibility(),
        )

    def constants(self) -> str:
        required = [self.register("CBV"), f"num32BitConstants={self.integer(0, 80)}"]
        return self.clause(
            "RootConstants", required, space=self.integer(0, 3), visibility=self.visibility()
        )

    def sampler(self) -> str:
        return self.clause(
            "StaticSampler",
            [self.register("Sampler")],
            filter=self.random.choice(FILTERS),
            mipLODBias=self.real(),
            maxAnisotropy=self.integer(0, 17),
            comparisonFunc="COMPARISON_" + self.random.choice(COMPARISONS),
            borderColor="STATIC_BORDER_COLOR_" + self.random.choice(COLORS),
            minLOD=self.real(),
            maxLOD=self.real(),
            space=self.integer(0, 3),
            visibility=self.visibility(),
            **{
                f"address{axis}": f"TEXTURE_ADDRESS_{self.random.choice(ADDRESSES)}"
                for axis in "UVW"
            },
        )

    def respell(self, token: str) -> str:
        """In another letter case, and with other spaces."""
        if len(token) > 2 and not re.match(r"[btus]\d", token):
            token = self.random.choice([token, token, token, token.lower(), token.upper()])
        return token + " " * self.random.choice([0, 0, 1, 2])

    def signature(self) -> str:
        makers = [self.table, self.table, self.descriptor, self.constants, self.sampler]
        elements = [self.random.choice(makers)() for _ in range(self.random.randint(0, 7))]
        for _ in range(self.random.randint(0, 1) + self.errs()):
            flags = self.flags(ROOT_FLAGS, ROOT_FLAGS, ROOT_FLAGS)
            elements.insert(self.random.randint(0, len(elements)), f"RootFlags({flags})")
        text = ", ".join(elements) + ("," if self.random.random() < 0.1 else "")
        tokens = re.findall(r"[(),=|]|[^(),=| ]+", text)
        if self.random.random() < 0.06:
            at = self.random.randint(0, len(tokens))
            stray = self.random.sample(STRAY_TOKENS, self.random.randint(0, 1))
            tokens[at : at + self.random.randint(0, 1)] = stray
        return "".join(map(self.respell, tokens))
