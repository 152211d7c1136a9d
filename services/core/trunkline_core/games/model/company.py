"""Who is at a table and who runs it, as far as that decides who may watch and what may be said."""

from typing import Literal, TypeAlias

from msgspec import Struct

Chat: TypeAlias = Literal["free", "phrases", "off"]
ChatOffBy: TypeAlias = Literal["host", "competition", "table", "you"]


class Company(Struct, frozen=True):
    """It is read with the game, and never stored. So a change holds at once in running games."""

    child_ids: frozenset[str] = frozenset()
    # A child has someone here from outside their circle, as in a game from before kid mode.
    has_a_stranger: bool = False
    # A child has someone here who is in no group of theirs, though a competition may allow that.
    is_mixed: bool = False
    # Of those who have switched chat off for themselves.
    quiet_ids: frozenset[str] = frozenset()
    host_allows_chat: bool = True
    competition_allows_chat: bool = True
    competition_is_private: bool = False

    @property
    def needs_privacy(self) -> bool:
        return bool(self.child_ids) or self.competition_is_private
