"""The docs' charts, as SVG."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 620, 16, 310
_BOLD = 'stroke-width="2.5"'
_DASHED = 'stroke="#555" stroke-dasharray="5 4"'
_COLOURS = ("#1f5fa8", "#c2571a")


class Line(NamedTuple):
    label: str
    # The least, the mean and the most, for each count from 1.
    values: Sequence[tuple[float, float, float]]


class Dot(NamedTuple):
    across: float
    low: float
    middle: float
    high: float


class _Axes(NamedTuple):
    """Each maps its ticks, in order, to their labels."""

    across: Mapping[float, str]
    up: Mapping[float, str]

    def x(self, value: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * _share(value, self.across), 1)

    def y(self, value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * max(0, _share(value, self.up)), 1)

    def rule(self, value: float, style: str) -> str:
        return f'<path d="M{_LEFT} {self.y(value)}H{_RIGHT}" {style}/>'

    def points(self, values: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{self.x(across)},{self.y(up)}" for across, up in values)

    def around(self, marks: Sequence[str], across: str, up: str) -> str:
        parts = ['<rect width="640" height="360" fill="#fff"/>']
        for value, label in self.up.items():
            parts += [self.rule(value, 'stroke="#ddd"')]
            parts += [_text(_LEFT - 18, self.y(value) + 4, label)]
        parts += [_text(self.x(value), _BOTTOM + 18, label) for value, label in self.across.items()]
        parts += [*marks, _text(342, 350, across), _text(-163, 18, up, ' transform="rotate(-90)"')]
        font = 'font-family="sans-serif" font-size="13" text-anchor="middle"'
        opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" {font}>'
        return "\n".join([opening, *parts, "</svg>\n"])


def line_chart(lines: Sequence[Line], across: str, up: str, goal: float) -> str:
    """Values from 0.3 to 1 against a count, each line within a band."""
    most = max(len(line.values) for line in lines)
    axes = _Axes(
        {count: str(count) for count in range(0, most + 1, 5)},
        {tenths / 10: f"{tenths / 10:.1f}" for tenths in range(3, 11)},
    )
    marks = [axes.rule(goal, _DASHED), _text(_LEFT + 20, axes.y(goal) - 5, str(goal))]
    for line, colour in zip(lines, _COLOURS, strict=True):
        lows, means, highs = (list(enumerate(c, start=1)) for c in zip(*line.values, strict=True))
        x, y = axes.x(len(means)) - 36, axes.y(line.values[-1][0]) + 26
        marks += [
            f'<polygon points="{axes.points(highs + lows[::-1])}" fill="{colour}" opacity="0.15"/>',
            f'<polyline points="{axes.points(means)}" fill="none" stroke="{colour}" {_BOLD}/>',
            _text(x, y, line.label, f' fill="{colour}"'),
        ]
    return axes.around(marks, across, up)


def diagonal_chart(dots: Mapping[str, Sequence[Dot]], across: str, up: str, leeway: float) -> str:
    """Shares against shares, with their intervals, over a band around the diagonal."""
    ticks = {fifths / 5: str(20 * fifths) for fifths in range(6)}
    axes = _Axes(ticks, ticks)
    band = [(0, 0), (leeway, 0), (1, 1 - leeway), (1, 1), (1 - leeway, 1), (0, leeway)]
    marks = [
        f'<polygon points="{axes.points(band)}" fill="#555" opacity="0.12"/>',
        f'<polyline points="{axes.points([(0, 0), (1, 1)])}" {_DASHED}/>',
    ]
    for row, (label, colour) in enumerate(zip(dots, _COLOURS, strict=True)):
        marks += [_text(_LEFT + 110, _TOP + 22 + 20 * row, label, f' fill="{colour}"')]
        for dot in dots[label]:
            x, bar = axes.x(dot.across), f"{axes.y(dot.low)}V{axes.y(dot.high)}"
            marks += [
                f'<path d="M{x} {bar}" stroke="{colour}"/>',
                f'<circle cx="{x}" cy="{axes.y(dot.middle)}" r="3.5" fill="{colour}"/>',
            ]
    return axes.around(marks, across, up)


def _share(value: float, ticks: Mapping[float, str]) -> float:
    return (value - min(ticks)) / (max(ticks) - min(ticks))


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}"{style}>{words}</text>'
