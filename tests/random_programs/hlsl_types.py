"""The types of random programs."""

from dataclasses import dataclass, replace
from random import Random

SIGNED = ("int", "int16_t", "int64_t")


@dataclass(frozen=True)
class Numeric:
    """A scalar, a vector of `shape[0]` elements, or a matrix of rows and columns."""

    scalar: str
    shape: tuple[int, ...] = ()

    def __str__(self) -> str:
        return self.scalar + "x".join(map(str, self.shape))

    def of(self, scalar: str) -> "Numeric":
        return replace(self, scalar=scalar)

    @property
    def size(self) -> int:
        return self.shape[0] * Numeric(self.scalar, self.shape[1:]).size if self.shape else 1


@dataclass(frozen=True)
class Array:
    element: "Type"
    length: int


@dataclass(frozen=True)
class Field:
    name: str
    type: "Type"
    qualifier: str = ""


@dataclass(frozen=True)
class Struct:
    name: str
    fields: tuple[Field, ...]

    def __str__(self) -> str:
        return self.name

    def definition(self) -> str:
        members = " ".join(f"{f.qualifier}{declare(f.type, f.name)};" for f in self.fields)
        return f"struct {self.name} {{ {members} }};"


Type = Numeric | Array | Struct
UINT = Numeric("uint")
BOOL = Numeric("bool")


def declare(of: Type, name: str) -> str:
    return declare(of.element, f"{name}[{of.length}]") if isinstance(of, Array) else f"{of} {name}"


def leaves(of: Type, path: str) -> list[tuple[str, Numeric]]:
    """The numeric parts of a value, in the order of an initialiser list."""
    if isinstance(of, Array):
        return [leaf for i in range(of.length) for leaf in leaves(of.element, f"{path}[{i}]")]
    if isinstance(of, Struct):
        return [leaf for field in of.fields for leaf in leaves(field.type, f"{path}.{field.name}")]
    return [(path, of)]


class Types:
    """Chooses types. Only numeric ones hold bools, whose bits in a buffer are not defined."""

    MOST_LEAVES = 8

    def __init__(self, random: Random) -> None:
        self.random = random
        self.scalars = ["uint", "uint", "int"]
        self.scalars += random.choice([[], [], ["uint16_t", "int16_t"], ["uint64_t", "int64_t"]])
        self.structs: list[Struct] = []
        for index in range(random.randint(1, 3)):
            fields = tuple(self.field(f"m{i}") for i in range(random.randint(1, 4)))
            self.structs.append(Struct(f"S{index}", fields))

    def without_matrices(self, name: str) -> Struct:
        fields = tuple(self.field(f"m{i}") for i in range(self.random.randint(1, 4)))
        if any(len(leaf.shape) == 2 for _, leaf in leaves(Struct(name, fields), "")):
            return self.without_matrices(name)
        return Struct(name, fields)

    def field(self, name: str) -> Field:
        of = self.any()
        # DXC misplaces the elements of 16- and 64-bit matrices in buffers.
        while any("_t" in leaf.scalar and len(leaf.shape) == 2 for _, leaf in leaves(of, "")):
            of = self.any()
        is_matrix = isinstance(of, Numeric) and len(of.shape) == 2
        qualifiers = ["", "row_major ", "column_major "] if is_matrix else [""]
        return Field(name, of, self.random.choice(qualifiers))

    def numeric(self) -> Numeric:
        rank = self.random.choices([0, 1, 2], [5, 4, 1])[0]
        shape = tuple(self.random.randint(2, 5 - rank) for _ in range(rank))
        return Numeric(self.random.choice(self.scalars), shape)

    def any(self) -> Type:
        of: Type = self.numeric()
        if self.structs and self.random.random() < 0.2:
            of = self.random.choice(self.structs)
        while self.random.random() < 0.25:
            of = Array(of, self.random.randint(1, 4))
        return of if len(leaves(of, "")) <= self.MOST_LEAVES else self.any()
