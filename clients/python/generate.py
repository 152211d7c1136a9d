"""Write the client's types and operations from docs/openapi.json.

./run exec python clients/python/generate.py
"""

import json
import keyword
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).with_name("trunkline_client")
DOCUMENT = Path(__file__).parents[2] / "docs" / "openapi.json"

_HEADING = """\
# Made by generate.py from the OpenAPI document. Do not edit it.

from __future__ import annotations
"""
_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
_REQUEST = """
self, method: str, path: str, body: object = None, *, query: Query | None = None,
key: str | None = None
"""
_JSON = "application/json"
_STREAMED = {"text/event-stream", "application/x-ndjson"}
_GENERIC = ("Page", "Feed")


def type_of(schema: Any, prefix: str = "") -> str:
    match schema:
        case {"type": [*kinds]}:
            rest = {key: part for key, part in schema.items() if key != "type"}
            return " | ".join(
                "None" if k == "null" else type_of(rest | {"type": k}, prefix) for k in kinds
            )
        case {"$ref": reference}:
            return f"{prefix}{reference.rpartition('/')[2]}"
        case {"anyOf": members} | {"oneOf": members}:
            # With an `Unknown…` member, a type checker could not narrow a union by its tag.
            known = [one for one in members if "/Unknown" not in one.get("$ref", "")]
            return " | ".join(type_of(one, prefix) for one in known)
        case {"enum": values}:
            return f"Literal[{', '.join(repr(value) for value in values if value is not None)}]"
        case {"type": "array"}:
            return f"list[{type_of(schema.get('items'), prefix)}]"
        case {"type": "object"}:
            return f"dict[str, {type_of(schema.get('additionalProperties'), prefix)}]"
        case {"type": kind}:
            return _SCALARS[kind]
    return "Any"


def _docstring(text: str) -> str:
    return '"""' + textwrap.fill(text.replace("\\", "\\\\").replace('"', "'"), 86) + '"""'


def _class(name: str, schema: Any) -> Iterator[str]:
    fields = {
        field: type_of(part)
        if field in schema.get("required", ())
        else f"NotRequired[{type_of(part)}]"
        for field, part in schema["properties"].items()
    }
    if any(keyword.iskeyword(field) or not field.isidentifier() for field in fields):
        yield f"{name} = TypedDict({name!r}, {fields!r})"
        return
    yield f"class {name}(TypedDict):"
    yield f"    {_docstring(schema.get('description', name))}"
    for field, kind in fields.items():
        yield f"    {field}: {kind}"
        if meaning := schema["properties"][field].get("description"):
            yield f"    {_docstring(meaning)}"


def types_module(document: Any) -> Iterator[str]:
    yield '"""What the API sends and takes. A newer server may add fields and members of unions."""'
    yield _HEADING
    yield "from typing import Any, Literal, NotRequired, TypeAlias, TypedDict\n"
    yield "from trunkline_client.paging import Feed, Page\n"
    aliases = []
    for name, schema in document["components"]["schemas"].items():
        if name.endswith(_GENERIC) and schema["properties"].keys() == {"items", "next"}:
            item = type_of(schema["properties"]["items"]["items"])
            aliases.append(f"{name}: TypeAlias = '{name[-4:]}[{item}]'")
        elif "properties" in schema and "oneOf" not in schema:
            yield from _class(name, schema)
        else:
            aliases.append(f"{name}: TypeAlias = {type_of(schema)}")
    yield from aliases


def _method(
    verb: str, path: str, shared: list[Any], operation: Any, is_async: bool
) -> Iterator[str]:
    success = next(reply for status, reply in operation["responses"].items() if status < "300")
    reply, request = success.get("content", {}), operation.get("requestBody", {})
    # Streams and OAuth have methods of their own.
    if reply.keys() & _STREAMED or (request and _JSON not in request["content"]):
        return
    given = [*shared, *operation.get("parameters", ())]
    in_path = sorted(
        (p for p in given if p["in"] == "path"), key=lambda p: path.index(f"{{{p['name']}}}")
    )
    signature = ["self", *(f"{p['name']}: {type_of(p['schema'])}" for p in in_path)]
    address = path.replace("{", "{segment(").replace("}", ")}")
    arguments = [repr(verb.upper()), f"f{address!r}" if in_path else repr(path)]
    if request:
        body = type_of(request["content"][_JSON]["schema"], "types.")
        signature.append(f"body: {body}" + ("" if request.get("required") else " | None = None"))
        arguments.append("body")
    named = [
        f"{p['name']}: {type_of(p['schema'])}" + ("" if p.get("required") else " | None = None")
        for p in given
        if p["in"] == "query"
    ]
    if named:
        pairs = (f"{p['name']!r}: {p['name']}" for p in given if p["in"] == "query")
        arguments.append(f"query={{{', '.join(pairs)}}}")
    if any(p["name"] == "Idempotency-Key" for p in given):
        named.append("key: str | None = None")
        arguments.append("key=key or new_key()")
    result = (
        type_of(reply[_JSON]["schema"], "types.")
        if _JSON in reply
        else "bytes"
        if reply
        else "None"
    )
    parameters = ", ".join(signature + (["*", *named] if named else []))
    yield f"    {'async ' * is_async}def {operation['operationId']}({parameters}) -> {result}:"
    summary, more = operation["summary"], operation.get("description", "")
    yield f"        {_docstring(f'{summary}. {more}')}"
    yield f"        return {'await ' * is_async}self.request({', '.join(arguments)})"


def operations_module(document: Any, is_async: bool) -> Iterator[str]:
    yield '"""A method for each route."""'
    yield _HEADING
    yield '# mypy: disable-error-code="no-any-return"\n'
    yield "from abc import ABC, abstractmethod\nfrom typing import Any, Literal\n"
    yield "from trunkline_client import types"
    yield "from trunkline_client.connection import Query, new_key, segment\n"
    yield f"class {'Async' * is_async}Operations(ABC):"
    yield "    @abstractmethod"
    yield f"    {'async ' * is_async}def request({_REQUEST}) -> Any: ...\n"
    for path, item in document["paths"].items():
        for verb, operation in item.items():
            if verb != "parameters":
                yield from _method(verb, path, item.get("parameters", []), operation, is_async)


def generated() -> dict[Path, str]:
    document = json.loads(DOCUMENT.read_text())
    modules = {
        PACKAGE / "types.py": types_module(document),
        PACKAGE / "sync_operations.py": operations_module(document, is_async=False),
        PACKAGE / "async_operations.py": operations_module(document, is_async=True),
    }
    return {path: _formatted(path, "\n".join(lines)) for path, lines in modules.items()}


def _formatted(path: Path, source: str) -> str:
    command = [sys.executable, "-m", "ruff", "format", f"--stdin-filename={path}"]
    return subprocess.check_output(command, input=source, encoding="utf-8")


if __name__ == "__main__":
    for module, text in generated().items():
        module.write_text(text, "utf-8")
