"""A chart of values from 0.3 to 1 against a count, each line within a band."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 620, 16, 310
_LOWEST = 0.3
_BOLD = 'stroke-width="2.5"'
_COLOURS = ("#1f5fa8", "#c2571a")


class Line(NamedTuple):
    label: str
    # The least, the mean and the most, for each count from 1.
    values: Sequence[tuple[float, float, float]]


def line_chart(lines: Sequence[Line], across: str, up: str, goal: float) -> str:
    most = max(len(line.values) for line in lines)

    def x(count: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * count / most, 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * max(0, value - _LOWEST) / (1 - _LOWEST), 1)

    def points(values: Iterable[float]) -> list[str]:
        return [f"{x(count)},{y(value)}" for count, value in enumerate(values, start=1)]

    def rule(value: float, style: str) -> str:
        return f'<path d="M{_LEFT} {y(value)}H{_RIGHT}" {style}/>'

    parts = ['<rect width="640" height="360" fill="#fff"/>']
    for value in (tenths / 10 for tenths in range(3, 11)):
        parts += [rule(value, 'stroke="#ddd"'), _text(_LEFT - 18, y(value) + 4, f"{value:.1f}")]
    parts += [_text(x(count), _BOTTOM + 18, str(count)) for count in range(0, most + 1, 5)]
    parts += [
        rule(goal, 'stroke="#555" stroke-dasharray="5 4"'),
        _text(_LEFT + 20, y(goal) - 5, str(goal)),
    ]
    for line, colour in zip(lines, _COLOURS, strict=True):
        lows, means, highs = (points(column) for column in zip(*line.values, strict=True))
        parts += [
            f'<polygon points="{" ".join(highs + lows[::-1])}" fill="{colour}" opacity="0.15"/>',
            f'<polyline points="{" ".join(means)}" fill="none" stroke="{colour}" {_BOLD}/>',
            _text(x(len(means)) - 36, y(line.values[-1][0]) + 26, line.label, f' fill="{colour}"'),
        ]
    parts += [_text(342, 350, across), _text(-163, 18, up, ' transform="rotate(-90)"')]
    font = 'font-family="sans-serif" font-size="13" text-anchor="middle"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 360" {font}>'
    return "\n".join([opening, *parts, "</svg>\n"])


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}"{style}>{words}</text>'
