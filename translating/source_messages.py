"""The messages that are written out in the Python source."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from trunkline_engine.words import PLACEHOLDER

ROOT = Path(__file__).resolve().parents[1]
_SOURCES = ("engine", "services/api", "services/core", "services/worker")
# What each call's first arguments are.
_CALLS = {
    "Words": ("message",),
    "Fault": ("code", "message"),
    "counted": ("message", "plural"),
    "in_context": ("context", "message"),
}
# These pass on messages that are written out elsewhere.
_MECHANISM = ("trunkline_engine/words.py", "base/refusals.py", "maps/place_names.py")


class Found(NamedTuple):
    place: str
    message: str
    plural: str | None = None
    context: str | None = None
    note: str | None = None


class NotWrittenOut(Exception):
    pass


def messages_in_source() -> Iterator[Found]:
    for path in sorted(path for folder in _SOURCES for path in (ROOT / folder).rglob("*.py")):
        if "node_modules" not in path.parts and not path.as_posix().endswith(_MECHANISM):
            place = path.as_posix().rpartition("/trunkline_")[2]
            yield from messages_in(path.read_text("utf-8"), place)


def messages_in(source: str, place: str) -> Iterator[Found]:
    nodes = list(ast.walk(ast.parse(source)))
    plain = {
        ast.unparse(node.targets[0])
        for node in nodes
        if isinstance(node, ast.Assign) and _is_text(node.value)
    }
    imported = {
        alias.name
        for node in nodes
        if isinstance(node, ast.ImportFrom) and node.module == "trunkline_engine.words"
        for alias in node.names
    } | {"Fault"}
    calls = (node for node in nodes if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name, at = ast.unparse(call.func), f"{place}:{call.lineno}"
        if name == "ValidationError" and _is_plain(call.args[0], plain):
            raise NotWrittenOut(f"{at}: give this a code, as in ValidationError(Fault(…)).")
        if name not in _CALLS.keys() & imported:
            continue
        given = dict(zip(_CALLS[name], call.args, strict=False))
        if given.pop("code", None) and not _is_plain(given["message"], plain):
            continue  # It is given `Words`.
        texts = {key: str(n.value) for key, n in given.items() if isinstance(n, ast.Constant)}
        if texts.keys() != given.keys():
            raise NotWrittenOut(f"{at}: write the message out in its call, with {{placeholders}}.")
        passed = {keyword.arg for keyword in call.keywords} | {"plural" in texts and "count"}
        wanted = {name for name, _ in PLACEHOLDER.findall(" ".join(texts.values()))}
        if None not in passed and (lacking := wanted - passed):
            raise NotWrittenOut(f"{at}: this is not given {', '.join(sorted(lacking))}.")
        yield Found(place, **texts)


def _is_plain(node: ast.expr, plain_names: set[str]) -> bool:
    return _is_text(node) or ast.unparse(node) in plain_names


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)
