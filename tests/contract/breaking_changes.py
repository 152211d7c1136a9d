"""The changes from one OpenAPI document to the next that would break a client."""

from tests.contract.document import operations, resolved
from tests.contract.schema_changes import SchemaChanges


def breaking_changes(old, new):
    """One line for each."""
    return list(dict.fromkeys(_Comparison(old, new).breaks()))


class _Comparison:
    def __init__(self, old, new):
        self._old, self._new = old, new
        self._requests = SchemaChanges(old, new, is_request=True)
        self._replies = SchemaChanges(old, new, is_request=False)

    def breaks(self):
        current = operations(self._new)
        for at, old in operations(self._old).items():
            if new := current.get(at):
                yield from _of_names(old, new, at)
                yield from self._of_security(old, new, at)
                yield from self._of_parameters(old, new, at)
                yield from self._of_body(old, new, at)
                yield from self._of_replies(old, new, at)
            else:
                yield f"{at}: removed"
        before, after = self._old["components"], self._new["components"]
        # Generated clients name their types after these.
        yield from (f"schema {n}: removed" for n in before["schemas"] if n not in after["schemas"])
        for name, scheme in before["securitySchemes"].items():
            if _undescribed(scheme) != _undescribed(after["securitySchemes"].get(name, {})):
                yield f"security scheme {name}: changed"

    def _of_security(self, old, new, at):
        def ways_in(document, operation):
            return operation.get("security", document.get("security")) or [{}]

        def suffices(held, needed):
            return all(name in held and {*needed[name]} <= {*held[name]} for name in needed)

        for held in ways_in(self._old, old):
            if not any(suffices(held, needed) for needed in ways_in(self._new, new)):
                yield f"{at}: {held or 'no credential'} is no longer enough"

    def _of_parameters(self, old, new, at):
        before, after = _parameters(self._old, old), _parameters(self._new, new)
        for name, parameter in before.items():
            if name in after:
                schemas = parameter["schema"], after[name]["schema"]
                yield from self._requests.between(*schemas, f"{at} {name}")
            else:
                yield f"{at} {name}: removed"
        for name, parameter in after.items():
            if parameter.get("required") and not before.get(name, {}).get("required"):
                yield f"{at} {name}: now required"

    def _of_body(self, old, new, at):
        before = resolved(self._old, old.get("requestBody", {}))
        after = resolved(self._new, new.get("requestBody", {}))
        if after.get("required") and not before.get("required"):
            yield f"{at} body: now required"
        yield from _of_parts(self._requests, "content", before, after, f"{at} body")

    def _of_replies(self, old, new, at):
        before, after = old["responses"], new["responses"]
        for status in before:
            if status in after:
                replies = resolved(self._old, before[status]), resolved(self._new, after[status])
                for key in ("content", "headers"):
                    yield from _of_parts(self._replies, key, *replies, f"{at} {status}")
            else:
                yield f"{at} {status}: removed"
        for status in after:
            if status not in before and status[0] in "23":
                yield f"{at} {status}: a new way to succeed"


def _of_names(old, new, at):
    """Generated clients name a function for the id, and its module for the first tag."""
    if old["operationId"] != new["operationId"]:
        yield f"{at}: the operation id is no longer {old['operationId']}"
    if old.get("tags", [])[:1] != new.get("tags", [])[:1]:
        yield f"{at}: the first tag has changed"


def _of_parts(changes, key, old, new, at):
    for name, part in old.get(key, {}).items():
        if name in new.get(key, {}):
            yield from changes.between(part["schema"], new[key][name]["schema"], f"{at} {name}")
        else:
            yield f"{at} {name}: removed"


def _parameters(document, operation):
    found = (resolved(document, parameter) for parameter in operation["parameters"])
    return {f"{parameter['in']} {parameter['name']}": parameter for parameter in found}


def _undescribed(scheme):
    return {key: value for key, value in scheme.items() if key != "description"}
