"""What a container says apart from its code, in a form that is the same from hlslc and from DXC."""

import re
import struct
from collections.abc import Iterator

from format.bitcode import Module, Node, Value
from format.calls import Listing
from harness.tools import Program, container_parts

EXACT_PARTS = ("SFI0", "ISG1", "OSG1", "PSV0", "RDAT")
WORDS_PER_LINE = 12
INTERFACE_CLASSES = r"op\.(create|annotate|thread|group|flattened|isHelper)"


def show(node: Node) -> str:
    """As in a listing, but nested, and with i32 and the types of symbols left out."""
    if isinstance(node, list):
        return "{" + ", ".join(map(show, node)) + "}"
    if isinstance(node, Value):
        if node.type.endswith("*") and "addrspace" not in node.type:
            return "symbol"
        return node.text if node.type == "i32" else f"{node.type} {node.text}"
    return "null" if node is None else '"' + node + '"'


def items(node: Node) -> list[Node]:
    assert not isinstance(node, str | Value)
    return node or []


def tagged(node: Node) -> dict[str, Node]:
    """A list of keys and values."""
    pairs = items(node)
    return dict(zip(map(show, pairs[::2]), pairs[1::2], strict=True))


def words(part: bytes) -> Iterator[str]:
    """The last may have fewer than four bytes."""
    numbers = [f"{int.from_bytes(part[at:][:4], 'little'):x}" for at in range(0, len(part), 4)]
    for start in range(0, len(numbers), WORDS_PER_LINE):
        yield " ".join(numbers[start:][:WORDS_PER_LINE])


def program_header(part: bytes) -> str:
    version, size, magic, dxil_version, offset, length = struct.unpack_from("<II4sIII", part)
    assert size * 4 == len(part) == 8 + offset + length
    return f"version {version:#x}, {magic.decode()} {dxil_version:#x}, bitcode at {offset}"


def describe_module(module: Module) -> Iterator[str]:
    yield " ".join(module.target)
    for name in ("dx.version", "dx.shaderModel"):
        yield f"{name} {show(module.metadata(name))}"
    for entry in module.metadata("dx.entryPoints"):
        *head, resources, properties = items(entry)
        has_resources = "resources" if [resources] == module.metadata("dx.resources") else resources
        text = show([*head, has_resources, properties])
        # DXC ends each entry of a library with a binding space of 0, which nothing reads.
        yield "entry " + text.replace(", 5, {0}}}", "}}")


def resource_records(module: Module) -> Iterator[tuple[int, list[Node]]]:
    for lists in module.metadata("dx.resources"):
        for of_class, records in enumerate(items(lists)):
            yield from ((of_class, items(record)) for record in items(records))


def describe_resources(module: Module) -> Iterator[str]:
    return (f"class {of_class} {show(record)}" for of_class, record in resource_records(module))


def describe_types(module: Module) -> Iterator[str]:
    """Of an object's struct, reflection reads the first field."""
    for _, (_, symbol, name, *_) in resource_records(module):
        assert isinstance(symbol, Value)
        element = re.sub(r"^(\[\d+ x )*|\]*\*$", "", symbol.type)
        unnumbered = re.sub(r"(?<=>)\.\d+", "", symbol.type)
        yield f"{name} is {unnumbered}, of {module.fields[element][0]}"


def describe_structs(module: Module) -> Iterator[str]:
    for annotations in module.metadata("dx.typeAnnotations"):
        tag, *pairs = items(annotations)
        if show(tag) != "0":
            continue
        structs = tagged(pairs)
        for key in sorted(structs):
            size, *members = items(structs[key])
            name = key.removesuffix(" undef")
            yield f"{name} has {show(size)} bytes"
            # DXC adds the arguments of a template after the members.
            for field, member in zip(module.fields[name], members, strict=False):
                tags = sorted(tagged(member).items(), key=lambda pair: int(pair[0]))
                yield f"    {field}, " + ", ".join(f"{tag}: {show(value)}" for tag, value in tags)


def counters(stat: Module) -> str:
    """But for the total, which depends on how the code was cleaned up."""
    (node,) = stat.metadata("dx.counters")
    counts = {name.strip('"'): int(show(count)) for name, count in tagged(node).items()}
    assert counts.pop("insts") > 0
    return " ".join(["counts", *(f"{name}={count}" for name, count in counts.items())])


def describe_code(listing: Listing) -> Iterator[str]:
    yield from sorted(listing.calls(INTERFACE_CLASSES))
    yield from sorted(listing.memory_accesses())
    yield from sorted(set(re.findall(r'"fp32-denorm-mode"="\w+"|"waveops-[\w-]+"', listing.text)))
    for state in re.findall(r"^!\d+ = !{\[\d+ x i32\] \[(.*)\]}", listing.text, re.M):
        yield "dx.viewIdState " + state.replace("i32 ", "")


def describe(compiler: Program, hlslc: Program, container: str) -> str:
    """`compiler` has made the container. hlslc serves to have LLVM print its code."""
    parts = container_parts((hlslc.cwd / container).read_bytes())
    program, stat = (Module(parts[name], hlslc.cwd) for name in ("DXIL", "STAT"))
    listing = Listing(hlslc("-dumpbin", container).stdout)
    sections = {name: list(words(parts[name])) for name in EXACT_PARTS if name in parts}
    note = re.search(r"functionality:\n((; .*\n)*)", compiler("-dumpbin", container).stdout)
    sections["SFI0"] += re.findall(r"; +(.*)", note[1] if note else "")
    shared = list(describe_module(program))
    assert list(describe_module(stat)) == shared
    sections["DXIL"] = [
        program_header(parts["DXIL"]),
        f"dx.valver {show(program.metadata('dx.valver'))}",
        *shared,
        *describe_resources(program),
        *describe_code(listing),
    ]
    sections["STAT"] = [
        program_header(parts["STAT"]),
        *describe_resources(stat),
        *describe_types(stat),
        *describe_structs(stat),
    ]
    if "RDAT" not in parts:
        sections["STAT"].append(counters(stat))
    return "".join(
        name + "\n" + "".join(f"    {line}\n" for line in lines) for name, lines in sections.items()
    )
