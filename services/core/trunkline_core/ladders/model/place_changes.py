"""Telling the feed whom a result, or its annulment, has moved."""

from collections.abc import Mapping, Sequence

from trunkline_core.competitions.feed import Entry, add_to_feed
from trunkline_core.ladders.model.events import PlaceChanged
from trunkline_core.ladders.model.members import MEMBERS, position_of
from trunkline_core.transactions.transaction import Transaction


def positions_of(tx: Transaction, ladder_id: str, account_ids: Sequence[str]) -> dict[str, int]:
    """Of those who are in the standings."""
    members = MEMBERS.by_id(tx, ladder_id, account_ids)
    return {one: position_of(tx, members[one]) for one in account_ids if members[one].is_listed}


def announce_moves(
    tx: Transaction, ladder_id: str, before: Mapping[str, int], game_id: str
) -> None:
    moves = (
        Entry(PlaceChanged(before[player], position), [player], game_id)
        for player, position in positions_of(tx, ladder_id, list(before)).items()
        if position != before[player]
    )
    add_to_feed(tx, ladder_id, *moves)
