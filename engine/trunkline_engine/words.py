"""Text for people. It reads as English, and keeps what is needed to say it in another language."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Self

# `{most:,}` groups a number's digits. Nothing else in braces means anything.
PLACEHOLDER = re.compile(r"\{(\w+)(:,)?\}")


class Words(str):
    """A message of the catalogues, with its parameters. Write the message out in the call.

    Only the message is searched for placeholders, so a parameter may be anyone's text.
    """

    message: str
    parameters: Mapping[str, object]
    plural: str | None = None
    context: str | None = None

    def __new__(cls, message: str, /, **parameters: object) -> Self:
        english = filled(message, parameters, _in_english)
        return cls.made_of(english, {"message": message, "parameters": parameters})

    @classmethod
    def made_of(cls, english: str, attributes: Mapping[str, object]) -> Self:
        words = str.__new__(cls, english)
        vars(words).update(attributes)
        return words

    def in_english_as(self, english: str) -> Self:
        """For when English has something better to say, such as a library's own sentence."""
        return self.made_of(english, vars(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return self.made_of, (str(self), vars(self))


def counted(one: str, many: str, count: int, /, **parameters: object) -> Words:
    """A message whose form depends on `{count}`."""
    words = looked_up(one if count == 1 else many, count=count, **parameters)
    return Words.made_of(words, vars(words) | {"message": one, "plural": many})


def in_context(context: str, message: str, /, **parameters: object) -> Words:
    """A short message that could mean several things."""
    words = looked_up(message, **parameters)
    return Words.made_of(words, vars(words) | {"context": context})


def looked_up(message: str, /, **parameters: object) -> Words:
    """A message that is written out elsewhere, in a table that the catalogues are made from."""
    return Words(message, **parameters)


def joined(*parts: str | None, by: str = " ") -> Words:
    """Whole sentences or names, one after another. Empty ones are left out."""
    numbered = {str(number): part for number, part in enumerate(parts) if part}
    return looked_up(by.join(f"{{{number}}}" for number in numbered), **numbered)


def filled(
    message: str, parameters: Mapping[str, object], say: Callable[[object, bool], str]
) -> str:
    """`say` is given each value, and whether its digits are to be grouped."""

    def value_of(found: re.Match[str]) -> str:
        if found[1] not in parameters:
            return found[0]
        value = parameters[found[1]]
        items = value if isinstance(value, list | tuple) else [value]
        return ", ".join(say(item, bool(found[2])) for item in items)

    return PLACEHOLDER.sub(value_of, message)


def _in_english(value: object, is_grouped: bool) -> str:
    return f"{value:,}" if is_grouped else str(value)
