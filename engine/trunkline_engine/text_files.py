"""Text as people's editors save it."""

import codecs
from typing import NamedTuple

# UTF-32 first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class NotText(Exception):
    pass


class Decoded(NamedTuple):
    text: str
    # The bytes were not Unicode, and were taken for Western European. Other scripts would garble.
    guessed: bool = False


def decode_text(content: bytes) -> Decoded:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    if encoding is None and b"\0" in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        decoded = Decoded(content.decode(encoding or "utf-8").lstrip("\ufeff"))
    except UnicodeDecodeError as error:
        if encoding or content.startswith(codecs.BOM_UTF8):
            raise NotText(
                f"The text is damaged at byte {error.start}. Save it as UTF-8."
            ) from error
        decoded = Decoded(content.decode("cp1252", errors="replace"), guessed=True)
    if "\0" in decoded.text:
        raise NotText("This is not a text file. Save it as plain text, in UTF-8.")
    return decoded
