"""Blanking secrets in text that we did not write, such as a library's error."""

import re

# In each, whatever follows the first group is secret.
_SECRETS = re.compile(
    "|".join(
        (
            r"\b(tls?_|whsec_)[\w+/=-]{16,}",
            r"(://[^\s:/@]*:)[^\s@]+(?=@)",
            r"(/join/|/invitations?/|/mail/\w+/|[?&]ticket=)[\w-]{16,}",
            # Postgres quotes rows and statements, and they can hold a game's whole state.
            r"(?m:^((?:DETAIL|CONTEXT|QUERY|LINE \d+): ).*)",
            r"([?&]\w*password=)[^\s&]+",
            # A game's seed.
            r"()\b[0-9a-f]{64}\b",
        )
    )
)


def redacted(text: str) -> str:
    return _SECRETS.sub(lambda found: f"{found[found.lastindex or 0]}[redacted]", text)
