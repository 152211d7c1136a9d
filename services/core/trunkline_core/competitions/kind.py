"""What a kind of competition must answer, so that the rest of this folder serves them all."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeAlias

from trunkline_core.competitions.drafts import Draft
from trunkline_core.competitions.organisers import C
from trunkline_core.competitions.roster import M, Roster
from trunkline_core.games.model.game import CompetitionKind, Game
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.transaction import Transaction


class Kind(ABC, Generic[C, M]):
    """Whoever passes a transaction holds the competition's lock."""

    name: CompetitionKind
    roster: Roster[M]

    @abstractmethod
    def find(self, sql: Sql, competition_id: str) -> C: ...

    @abstractmethod
    def lock(self, tx: Transaction, competition_id: str) -> C: ...

    @abstractmethod
    def enter(self, tx: Transaction, competition: C, member: M) -> M: ...

    @abstractmethod
    def remove(self, tx: Transaction, competition: C, member: M) -> M: ...

    @abstractmethod
    def wake(self, tx: Transaction, competition: C) -> None:
        """Have a worker see whether games should start."""

    @abstractmethod
    def redraft(
        self, tx: Transaction, competition: C, draft: Draft, tables: Sequence[Sequence[M]]
    ) -> Draft:
        """The draft with an organiser's tables, unless those are refused."""

    @abstractmethod
    def correct(self, tx: Transaction, competition: C, game: Game) -> None:
        """Store a counted game's `correction` with all that follows from them, or refuse."""

    @abstractmethod
    def deal_again(
        self, tx: Transaction, competition: C, game: Game, players: Sequence[M], reason: str
    ) -> None:
        """Put a new game in this one's place, or refuse. The caller then cancels a running one."""


AnyKind: TypeAlias = Kind[Any, Any]
