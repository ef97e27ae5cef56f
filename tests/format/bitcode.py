"""The types and metadata of a program part, from the records that llvm-bcanalyzer finds in it.

LLVM 22's own reader would lose what pointers point to, which reflection depends on.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from harness.tools import LLVM_BIN, Program

PROGRAM_HEADER_SIZE = 24


@dataclass(frozen=True)
class Value:
    type: str
    text: str


Node = Value | str | list["Node"] | None


def as_text(numbers: list[int]) -> str:
    return bytes(numbers).decode()


class Module:
    def __init__(self, part: bytes, scratch: Path) -> None:
        self.target: list[str] = []  # the triple and the data layout
        self.types: list[str] = []
        self.fields: dict[str, list[str]] = {}  # of each named struct
        self.values: list[str] = []
        self.records: list[tuple[str, list[int]]] = []  # of metadata
        self.named: dict[str, list[int]] = {}
        self.name = ""  # of the struct or named list that comes next

        (scratch / "module.bc").write_bytes(part[PROGRAM_HEADER_SIZE:])
        dump = Program(LLVM_BIN / "llvm-bcanalyzer", scratch)("-dump", "module.bc").stdout
        self.read(dump)

    def read(self, dump: str) -> None:
        readers = {
            "MODULE_BLOCK": self.read_global,
            "TYPE_BLOCK_ID": self.read_type,
            "CONSTANTS_BLOCK": self.read_constant,
            "METADATA_BLOCK": self.read_metadata,
        }
        blocks: list[str] = []
        for closes, code, rest in re.findall(r"^ *<(/?)(\w+)(.*?)>", dump, re.M):
            if closes:
                blocks.pop()
            elif not rest.endswith("/"):
                blocks.append(code)
            elif blocks[-1] in readers and "FUNCTION_BLOCK" not in blocks:
                readers[blocks[-1]](code, [int(n) for n in re.findall(r"op\d+=(-?\d+)", rest)])

    def read_global(self, code: str, numbers: list[int]) -> None:
        if code in ("TRIPLE", "DATALAYOUT"):
            self.target.append(as_text(numbers))
        elif code in ("GLOBALVAR", "FUNCTION"):
            self.values.append(code.lower())

    def read_type(self, code: str, numbers: list[int]) -> None:
        match code:
            case "NUMENTRY":
                pass
            case "STRUCT_NAME":
                self.name = as_text(numbers)
            case "STRUCT_NAMED":
                self.fields[self.name] = [self.types[n] for n in numbers[1:]]
                self.types.append(self.name)
            case "INTEGER":
                self.types.append(f"i{numbers[0]}")
            case "POINTER":
                space = f" addrspace({numbers[1]})" if numbers[1] else ""
                self.types.append(f"{self.types[numbers[0]]}{space}*")
            case "ARRAY":
                self.types.append(f"[{numbers[0]} x {self.types[numbers[1]]}]")
            case "VECTOR":
                self.types.append(f"<{numbers[0]} x {self.types[numbers[1]]}>")
            case _:
                self.types.append(code.lower())

    def read_constant(self, code: str, numbers: list[int]) -> None:
        if code == "INTEGER":  # its sign is the lowest bit
            self.values.append(str(-(numbers[0] >> 1) if numbers[0] & 1 else numbers[0] >> 1))
        elif code != "SETTYPE":
            self.values.append("0" if code == "NULL" else code.lower())

    def read_metadata(self, code: str, numbers: list[int]) -> None:
        if code == "NAME":
            self.name = as_text(numbers)
        elif code == "NAMED_NODE":
            self.named[self.name] = numbers
        elif code != "KIND":
            self.records.append((code, numbers))

    def node(self, index: int) -> Node:
        code, numbers = self.records[index]
        if code == "STRING_OLD":
            return as_text(numbers)
        if code == "VALUE":
            return Value(self.types[numbers[0]], self.values[numbers[1]])
        assert code == "NODE"
        return [self.node(number - 1) if number else None for number in numbers]

    def metadata(self, name: str) -> list[Node]:
        return [self.node(index) for index in self.named.get(name, [])]
