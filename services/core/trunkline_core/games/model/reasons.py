"""What a child is told in place of the words in which an organiser gives a reason."""

from typing import Any

import msgspec

from trunkline_engine.words import Words

SET_REASON = Words("The organiser has decided this")
# In place of a reason that an admin did not give.
BY_AN_ADMIN = Words("Annulled by an admin")

# By the type of an event, of a game's or of a competition's feed.
_FIELDS = {
    "game_annulled": "reason",
    "game_finished": "annulled_reason",
    "organiser_ruled": "reason",
    "result_annulled": "reason",
    "result_counted": "annulled_reason",
    "ruling_made": "reason",
}


def set_reason_for(reason: str | None) -> str | None:
    return reason and SET_REASON


def may_give_a_reason(event_type: str) -> bool:
    return event_type in _FIELDS


def with_the_set_reason(event_type: str, data: msgspec.Raw) -> Any:
    """To be sent on as it is. It is left decoded, so that the reason is worded for its reader."""
    if not may_give_a_reason(event_type):
        return data
    fact, field = msgspec.json.decode(data), _FIELDS[event_type]
    return fact | {field: SET_REASON} if field in fact else data
