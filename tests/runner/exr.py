"""Uncompressed OpenEXR files, written and read by the format's description. OpenEXR's own tools
convert between those and the other forms."""

import struct
from pathlib import Path

from harness.tools import Program

Channels = dict[str, list[float]]
MAGIC = b"\x76\x2f\x31\x01"
CODES = "Ief"  # by the pixel type


def attribute(name: str, kind: str, value: bytes) -> bytes:
    return f"{name}\0{kind}\0".encode() + struct.pack("<i", len(value)) + value


def write(path: Path, width: int, channels: Channels, codes: str = "f", origin: int = 0) -> None:
    """The channels take their types from `codes` in turn, in the order of their names."""
    names = sorted(channels)
    types = {name: codes[i % len(codes)] for i, name in enumerate(names)}
    height = len(channels[names[0]]) // width
    entries = [
        f"{n}\0".encode() + struct.pack("<4i", CODES.index(types[n]), 0, 1, 1) for n in names
    ]
    window = struct.pack("<4i", origin, origin, origin + width - 1, origin + height - 1)
    header = MAGIC + struct.pack("<i", 2)
    header += attribute("channels", "chlist", b"".join(entries) + b"\0")
    header += attribute("compression", "compression", b"\0")
    header += attribute("dataWindow", "box2i", window) + attribute("displayWindow", "box2i", window)
    header += attribute("lineOrder", "lineOrder", b"\0")
    header += attribute("pixelAspectRatio", "float", struct.pack("<f", 1))
    header += attribute("screenWindowCenter", "v2f", bytes(8))
    header += attribute("screenWindowWidth", "float", struct.pack("<f", 1)) + b"\0"
    lines = b""
    start = len(header) + 8 * height
    for y in range(height):
        line = b"".join(
            struct.pack(f"<{width}{types[n]}", *channels[n][y * width :][:width]) for n in names
        )
        header += struct.pack("<Q", start + len(lines))
        lines += struct.pack("<2i", origin + y, len(line)) + line
    path.write_bytes(header + lines)


def make_tiled(source: Path, target: Path, compression: str, tile: int) -> None:
    tool = Program(Path("exrmaketiled"), source.parent)
    tool("-z", compression, "-t", str(tile), str(tile), source, target)


def read(path: Path, pixels: int) -> Channels:
    """It is made one tile, whose lines end the file."""
    plain = path.with_suffix(".plain")
    make_tiled(path, plain, "none", 256)
    data = plain.read_bytes()
    width = struct.unpack_from("<4i", data, data.index(b"dataWindow\0box2i\0") + 21)[2] + 1
    types, at = {}, data.index(b"chlist\0") + 11
    while data[at]:
        end = data.index(0, at)
        types[data[at:end].decode()] = CODES[data[end + 1]]
        at = end + 17
    line = "<" + "".join(f"{width}{code}" for code in types.values())
    lines = list(struct.iter_unpack(line, data[-struct.calcsize(line) * (pixels // width) :]))
    return {
        name: [value for values in lines for value in values[i * width :][:width]]
        for i, name in enumerate(types)
    }
