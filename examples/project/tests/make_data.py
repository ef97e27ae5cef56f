#!/usr/bin/env python3
"""Writes the tests' inputs into data/, and the results that it computes without the shaders.

It needs Pillow.
"""

import itertools
import math
import struct
from collections import Counter
from pathlib import Path

from PIL import Image

DATA = Path(__file__).parent / "data"
WIDTH, HEIGHT = 250, 140
RADIUS, TINT = 4, (1, 0.9, 0.7)

Color = tuple[int, ...]


def sunset(x: int, y: int) -> Color:
    horizon = 90
    if y >= horizon:
        depth = y - horizon + 12
        is_light = (math.floor((x - WIDTH / 2) * 1.5 / depth) + 160 // depth) % 2
        return (230, 230, 240) if is_light else (30, 30, 70)
    if y > 76 + 9 * math.sin(x / 23) + 5 * math.sin(x / 9):
        return (20, 80, 70)
    if math.hypot(x - 170, y - 48) < 26:
        return (255, 235, 130)
    return (50 + 2 * y, 70 + y, 190 - y)


def blurred(x: int, y: int, picture: list[list[Color]]) -> Color:
    """The mean of a square, whose pixels beyond an edge are those of the edge."""
    reach = range(-RADIUS, RADIUS + 1)
    rows = [picture[min(max(y + step, 0), HEIGHT - 1)] for step in reach]
    columns = [min(max(x + step, 0), WIDTH - 1) for step in reach]
    channels = zip(*(row[column] for row in rows for column in columns), strict=True)
    return tuple(round(t * sum(c) / len(c)) for t, c in zip(TINT, channels, strict=True))


def save_picture(name: str, rows: list[list[Color]]) -> None:
    data = bytes(channel for row in rows for color in row for channel in color)
    Image.frombytes("RGB", (WIDTH, HEIGHT), data).save(DATA / name, optimize=True)


def save_words(name: str, words: list[int]) -> None:
    (DATA / name).write_bytes(struct.pack(f"<{len(words)}I", *words))


def main() -> None:
    DATA.mkdir(exist_ok=True)
    values = [i * i % 101 for i in range(1000)]
    save_words("values.bin", values)
    save_words("sums.bin", list(itertools.accumulate(values)))

    picture = [[sunset(x, y) for x in range(WIDTH)] for y in range(HEIGHT)]
    save_picture("picture.png", picture)
    save_picture(
        "blurred.png", [[blurred(x, y, picture) for x in range(WIDTH)] for y in range(HEIGHT)]
    )
    counts = Counter(max(color) // 4 for row in picture for color in row)
    save_words("bins.bin", [counts[number] for number in range(64)])


if __name__ == "__main__":
    main()
