"""Draws each job's time with hlslc against its time with dxc, on logarithmic axes, as SVG."""

import math
from dataclasses import dataclass

WIDTH, HEIGHT = 720, 440
LEFT, RIGHT, TOP, BOTTOM = 70, WIDTH - 30, 45, HEIGHT - 55
SPEED_UPS = (1, 10, 100)
STYLE = """
text { font: 13px sans-serif; fill: #333; text-anchor: middle }
.title { font-size: 15px; font-weight: bold }
.end { text-anchor: end }
.grid { stroke: #e4e4e4 }
.ratio { stroke: #888; stroke-dasharray: 5 4 }
circle { fill: #1565c0; fill-opacity: 0.45 }
"""


@dataclass
class Axis:
    ticks: list[float]
    start: float
    end: float

    def place(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return round(self.start + (self.end - self.start) * math.log(value / low, high / low), 1)


def ticks_around(values: list[float]) -> list[float]:
    steps = [digit * 10.0**power for power in range(-3, 8) for digit in (1, 2, 5)]
    low = max(step for step in steps if step < min(values))
    high = min(step for step in steps if step > max(values))
    return [step for step in steps if low <= step <= high]


def line(kind: str, x1: float, y1: float, x2: float, y2: float) -> str:
    return f'<line class="{kind}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>'


def text(label: str, x: float, y: float, kind: str = "") -> str:
    return f'<text class="{kind}" x="{x}" y="{y}">{label}</text>'


def grid(x: Axis, y: Axis) -> list[str]:
    shapes = []
    for tick in x.ticks:
        at = x.place(tick)
        shapes += [line("grid", at, TOP, at, BOTTOM), text(f"{tick:g}", at, BOTTOM + 18)]
    for tick in y.ticks:
        at = y.place(tick)
        shapes += [line("grid", LEFT, at, RIGHT, at), text(f"{tick:g}", LEFT - 8, at + 4, "end")]
    return shapes


def ratio_line(x: Axis, y: Axis, ratio: int) -> list[str]:
    """The jobs on it are `ratio` times as fast with hlslc."""
    first, last = max(x.ticks[0], y.ticks[0] * ratio), min(x.ticks[-1], y.ticks[-1] * ratio)
    if first >= last:
        return []
    end_x, end_y = x.place(last), y.place(last / ratio)
    return [
        line("ratio", x.place(first), y.place(first / ratio), end_x, end_y),
        text(f"{ratio}x as fast" if ratio > 1 else "equal", end_x - 30, end_y + 14, "end"),
    ]


def scatter_plot(points: list[tuple[float, float]]) -> str:
    """Each point is the milliseconds of dxc and of hlslc."""
    x = Axis(ticks_around([theirs for theirs, _ in points]), LEFT, RIGHT)
    y = Axis(ticks_around([ours for _, ours in points]), BOTTOM, TOP)
    shapes = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">',
        f'<style>{STYLE}</style><rect width="100%" height="100%" fill="white"/>',
        text(f"Time of the whole process for each of {len(points)} jobs", WIDTH / 2, 26, "title"),
        text("dxc, ms", (LEFT + RIGHT) / 2, HEIGHT - 14),
        f'<g transform="rotate(-90)">{text("hlslc, ms", -(TOP + BOTTOM) / 2, 24)}</g>',
        *grid(x, y),
        *(shape for ratio in SPEED_UPS for shape in ratio_line(x, y, ratio)),
        *(f'<circle cx="{x.place(a)}" cy="{y.place(b)}" r="2.5"/>' for a, b in points),
        "</svg>\n",
    ]
    return "\n".join(shapes)
