"""The changes to a JSON Schema that would break a client.

The server must still take every request that it took, and must send no reply that the old schema
ruled out. Clients are told to expect new fields, new values of an `x-extensible-enum` and new
members of an open union, so those are harmless in a reply.
"""

import operator

from tests.contract.document import resolved

_NOTES = {"title", "description", "example", "examples", "deprecated", "discriminator", "default"}
_STRUCTURE = {"type", "properties", "required", "additionalProperties"}
_VALUES = {"enum", "x-extensible-enum", "not"}
_PARTS = {"items": "[]", "propertyNames": "{key}", "contentSchema": ""}
# Each with the test of whether a sender's bound lies within the receiver's.
_BOUNDS = {
    **dict.fromkeys(("minimum", "exclusiveMinimum", "minLength", "minItems"), operator.ge),
    **dict.fromkeys(("maximum", "exclusiveMaximum", "maxLength", "maxItems"), operator.le),
}
_IMPLIED = {"minLength": 0, "minItems": 0}


class SchemaChanges:
    def __init__(self, old_document, new_document, *, is_request):
        self._old, self._new, self._is_request = old_document, new_document, is_request
        self._known = {}

    def between(self, old, new, at):
        """One line for each break, named for the component that it is in."""
        if isinstance(old, dict) and set(old) == {"$ref"} and old == new:
            name = old["$ref"].rpartition("/")[2]
            if name not in self._known:
                self._known[name] = []  # Ends the walk through a schema that refers to itself.
                side = "request" if self._is_request else "reply"
                self._known[name] = list(self._of_unions(old, new, f"{side} {name}"))
            return self._known[name]
        return list(self._of_unions(old, new, at))

    def _of_unions(self, old, new, at):
        olds, news = self._members(self._old, old), self._members(self._new, new)
        for sent in olds if self._is_request else news:
            holders = [m for m in (news if self._is_request else olds) if _could_hold(m, sent)]
            # A known kind is held to its own schema, and never to the one for unknown kinds.
            attempts = [
                list(self._of_members(*self._by_age(sent, taken), at + _tag(sent)))
                for taken in [m for m in holders if _tag(m) == _tag(sent)] or holders
            ]
            what = "no longer takes" if self._is_request else "may now be"
            yield from min(attempts, key=len, default=[f"{at}: {what} {_kind(sent)}"])
        if not self._is_request:
            for tag in sorted({*map(_tag, olds)} - {*map(_tag, news), ""}):
                yield f"{at}: lost its member {tag}"

    def _by_age(self, first, second):
        """Turns (sent, taken) into (old, new), and back."""
        return (first, second) if self._is_request else (second, first)

    def _members(self, document, schema):
        """The alternatives that a schema allows, each flat and of one type at most."""
        if isinstance(schema, bool):
            return [{}] if schema else []
        schema = dict(resolved(document, schema))
        if "const" in schema:
            schema["enum"] = [schema.pop("const")]
        if "enum" in schema and all(isinstance(value, str) for value in schema["enum"]):
            schema.setdefault("type", "string")
        factors = [self._members(document, part) for part in schema.pop("allOf", [])]
        for key in ("oneOf", "anyOf"):
            if key in schema:
                factors.append([m for p in schema.pop(key) for m in self._members(document, p)])
        if isinstance(schema.get("type"), list):
            factors.append([{"type": name} for name in schema.pop("type")])
        members = [schema]
        for factor in factors:
            members = [member | part for member in members for part in factor]
        # An open union's last member stands for later kinds, which this server refuses.
        return [m for m in members if not (self._is_request and _is_catch_all(m))]

    def _of_members(self, old, new, at):
        if old.get("type") == new.get("type") == "null":
            return
        yield from self._of_values(old, new, at)
        yield from self._of_limits(old, new, at)
        yield from self._of_fields(old, new, at)
        for key, suffix in _PARTS.items():
            if key in old or key in new:
                yield from self.between(old.get(key, {}), new.get(key, {}), at + suffix)
        if self._is_request and "default" in old and old["default"] != new.get("default"):
            yield f"{at}: the default is no longer {old['default']!r}"

    def _of_values(self, old, new, at):
        sent, taken = self._by_age(old, new)
        before, after = (s.get("enum") or s.get("x-extensible-enum") for s in (old, new))
        if self._is_request and after and not before:
            yield f"{at}: now takes only {after}"
        if before and after:
            yield from (f"{at}: lost the value {value!r}" for value in before if value not in after)
        if not self._is_request and "enum" in old:
            if "enum" not in new:
                yield f"{at}: is no longer one of {before}"
            else:
                yield from (f"{at}: may now be {v!r}" for v in after if v not in before)
        if "not" in taken and taken["not"] != sent.get("not"):
            barred = taken["not"].get("enum")
            if "enum" in sent:
                is_kept = barred and not any(value in barred for value in sent["enum"])
            else:
                is_kept = barred and all(v in sent.get("not", {}).get("enum", ()) for v in barred)
            if not is_kept:
                yield f"{at}: what it rules out has changed"

    def _of_limits(self, old, new, at):
        sent, taken = self._by_age(old, new)
        for key in sorted(taken.keys() - _NOTES - _STRUCTURE - _VALUES - _PARTS.keys()):
            value = sent.get(key, _IMPLIED.get(key))
            # A keyword that is not understood here may not change at all.
            is_within = _BOUNDS.get(key, operator.eq)
            if not key.startswith("x-") and (value is None or not is_within(value, taken[key])):
                yield f"{at}: `{key}` went from {old.get(key)!r} to {new.get(key)!r}"

    def _of_fields(self, old, new, at):
        sent, taken = self._by_age(old, new)
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.between(field, new["properties"][name], f"{at}.{name}")
            else:
                yield f"{at}.{name}: removed"
        for name in taken.get("required", ()):
            if name not in sent.get("required", ()):
                if self._is_request:
                    yield f"{at}.{name}: now required"
                elif name in new.get("properties", {}):
                    yield f"{at}.{name}: may now be missing"
        before, after = (schema.get("additionalProperties", True) for schema in (old, new))
        is_map = isinstance(before, dict) and before
        if (self._is_request or is_map) and (before, after) != (True, True):
            yield from self.between(before, after, f"{at}.*")


def _tag(member):
    """What tells this member of a union from the others, such as `<place_rail>`."""
    for name in ("type", "title"):
        values = member.get("properties", {}).get(name, {}).get("enum", ())
        if len(values) == 1:
            return f"<{values[0]}>"
    return ""


def _is_catch_all(member):
    return any("not" in member.get("properties", {}).get(name, {}) for name in ("type", "title"))


def _kind(member):
    return _tag(member) or member.get("type", "anything")


def _could_hold(taken, sent):
    if _tag(taken) and _tag(sent) and _tag(taken) != _tag(sent):
        return False
    types = (taken.get("type"), sent.get("type"))
    return types[0] in (None, types[1]) or types == ("number", "integer")
