"""Strategies that damage a good file a little, so that most of it still reaches the deep checks."""

import json
import re
from copy import deepcopy
from dataclasses import dataclass

from hypothesis import strategies as st

ODD_TEXT = [
    *"#|[]:=,-_ \t\r\n\\\"'",
    *"\0\a\x1a\x1c\x7f\x85\x9b",  # Controls.
    *"\xa0\xad\u061c\u200b\u200d\u2028\u202e\ufeff\ufffd\uffff\U000e0041",  # Invisible.
    *"\u0301\u0338\u0344\u0345\u1161\u3164",  # Join the character before them.
    *"ßİıøǅ½²٣１｜＃≠\u037e\u2212\ufb2c\ufdfa\U0001f682",  # Change with case or normal form.
    *("\x1b[2J", " # ", "None", "\ufdfa" * 30, "x" * 41, "e" + "\u0301" * 39, "x" * 1001),
]
# As text, since Python will not print the longest.
ODD_NUMBERS = [
    *map(str, [*range(-1, 10), 20, 21, 100, 101, -101, 10_000, 10_001, 2**31, 2**63, 2**64]),
    *("-0", "1.0", "0.5", "1e2", "1.7e308", "-1.7e308", "1e999", "9" * 400, "9" * 4300, "9" * 5000),
]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]

odd_text = st.lists(st.sampled_from(ODD_TEXT) | st.characters(codec="utf-8"), max_size=3).map(
    "".join
)
odd_numbers = st.sampled_from(ODD_NUMBERS)


def _index(draw, items):
    # `integers` would favour the first few.
    return draw(st.sampled_from(range(len(items))))


def _spliced(draw, text):
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(odd_text) + text[at + draw(st.integers(0, 1)) :]


def _change_list(draw, items):
    at, other = _index(draw, items), _index(draw, items)
    match draw(st.sampled_from(["drop", "repeat", "swap", "cut"])):
        case "drop":
            del items[at]
        case "repeat":
            items.insert(other, deepcopy(items[at]))
        case "swap":
            items[at], items[other] = items[other], items[at]
        case "cut":
            del items[at:]


@st.composite
def saved(draw, texts):
    """As bytes: mostly sound UTF-8, but at times in another encoding, or damaged."""
    text = draw(texts)
    if draw(st.integers(0, 4)) < 4:
        return text.encode()
    content = text.encode(draw(st.sampled_from(ENCODINGS)), "replace")
    at = draw(st.integers(0, len(content)))
    return content[:at] + draw(st.binary(max_size=2)) + content[at:]


@st.composite
def changed_map(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        lines = text.split("\n")
        at = _index(draw, lines)
        cells = re.split(r"\s*([|:])\s*", lines[at])
        column = 2 * _index(draw, cells[::2])
        match draw(st.sampled_from(["rename", "number", "splice", "borrow", "cells", "lines"])):
            case "rename" if cells[column]:  # Everywhere, so that the map still reads.
                text = text.replace(cells[column], _spliced(draw, cells[column]))[:20_000]
                continue
            case "number":
                cells[column] = re.sub(r"-?\d+", draw(odd_numbers), cells[column], count=1)
            case "splice":
                cells[column] = _spliced(draw, cells[column])
            case "borrow":
                cells[column] = draw(st.sampled_from(re.split("[|:\n]", text)))
            case "cells":
                _change_list(draw, cells)
            case _:
                _change_list(draw, lines)
                text = "\n".join(lines)
                continue
        lines[at] = "".join(cells)
        text = "\n".join(lines)
    return text


@st.composite
def rail_map(draw):
    """Shapes that no small change to a sample gives: thin, tiny, or costly throughout."""
    players, width = draw(st.integers(2, 6)), draw(st.integers(1, 12))
    height = -(-5 * players // width) + draw(st.integers(0, 2))
    q0, r0 = (draw(st.sampled_from([0, -100, 101 - size])) for size in (width, height))
    points = [(q0 + q, r0 + r) for r in range(height) for q in range(width)]
    sites = draw(st.permutations(points))[: 5 * players]
    colours = ["blue", "green", "orange", "red", "yellow"]
    edges = [
        f"{q},{r} | {q + dq},{r + dr}"
        for q, r in points
        for dq, dr in ((1, 0), (0, 1), (-1, 1))
        if (q + dq, r + dr) in points
    ]
    return "\n".join(
        [
            f"title: transamerica\nname: Made\nmax players: {players}\n[rows]",
            *(f"{r0 + r} | {q0} | {q0 + width - 1}" for r in range(height)),
            "[cities]",
            *(f"C{n} | {colours[n % 5]} | {q},{r}" for n, (q, r) in enumerate(sites)),
            "[costly edges]",
            *edges[:: draw(st.integers(1, 5))],
        ]
    )


@st.composite
def journey_map(draw):
    """From two cities up, with routes that may be too few, or too long, to finish a game."""
    count = draw(st.integers(2, 8))
    pairs = st.sampled_from([(a, b) for b in range(count) for a in range(b)])
    tree = [(draw(st.integers(0, b - 1)), b) for b in range(1, count)]
    lengths = {pair: draw(st.integers(1, 8)) for pair in tree + draw(st.lists(pairs, max_size=8))}
    colours = st.sampled_from(["red", "blue", "white | grey"])
    coasts = draw(st.sampled_from([{}, {0: "west", count - 1: "east"}]))
    return "\n".join(
        [
            "title: first-journey\nname: Made\n[cities]",
            *(f"{n} | {n} | 0 | {coasts.get(n, '')}" for n in range(count)),
            "[routes]",
            *(
                f"{a} | {b} | {length} | {draw(colours)}"
                for (a, b), length in lengths.items()
                for _ in range(draw(st.integers(1, 2)))
            ),
            "[tickets]",
            *(f"{a} | {b}" for a, b in draw(st.lists(pairs, min_size=12, max_size=14))),
        ]
    )


@dataclass(frozen=True)
class Verbatim:
    """JSON that `json.dumps` cannot write."""

    text: str


def dumped(value):
    pieces = []

    def marker(verbatim):
        pieces.append(verbatim.text)
        return "@verbatim@"

    return re.sub('"@verbatim@"', lambda _: pieces.pop(0), json.dumps(value, default=marker))


odd_json = st.one_of(
    st.sampled_from([None, True, False, "", "\ud800", [], {}, [[]], [{}], [None]]).map(deepcopy),
    odd_text,
    odd_numbers.map(Verbatim),
    st.sampled_from([50, 900, 5000]).map(lambda depth: Verbatim("[" * depth + "]" * depth)),
)


def places(value, path=()):
    """The path to every node below the root."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def node_at(value, path):
    for key in path:
        value = value[key]
    return value


def kind_of(path):
    return tuple(key for key in path if isinstance(key, str))


@st.composite
def changed_record(draw, text, kinds):
    """One node changed. `kinds` groups the paths, or the map's would crowd out all others."""
    record = json.loads(text)
    alike = kinds[_index(draw, kinds)]
    path = alike[_index(draw, alike)]
    parent, key, old = node_at(record, path[:-1]), path[-1], node_at(record, path)
    match draw(st.sampled_from(["nudge", "borrow", "replace", "retype", "drop"])), old:
        case "nudge", bool():
            parent[key] = not old
        case "nudge", int() | float():
            parent[key] = old + draw(st.sampled_from([-1, 1]))
        case "nudge", str():
            parent[key] = _spliced(draw, old)
        case "nudge", [_, *_]:
            _change_list(draw, old)
        case "nudge", dict():
            old[draw(odd_text)] = draw(odd_json)
        case "borrow", _:
            parent[key] = deepcopy(node_at(record, alike[_index(draw, alike)]))
        case "retype", int():
            parent[key] = draw(st.sampled_from([bool(old), int(old), float(old), str(old)]))
        case "drop", _:
            del parent[key]
        case _:
            parent[key] = draw(odd_json)
    return dumped(record)
