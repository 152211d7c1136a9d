"""Tournaments, as the code that all competitions share needs them."""

from collections.abc import Sequence

from trunkline_core.competitions.drafts import Draft
from trunkline_core.competitions.kind import Kind
from trunkline_core.games.model.game import CompetitionKind, Game
from trunkline_core.postgres.sql import Sql
from trunkline_core.tournaments.entries import transitions
from trunkline_core.tournaments.model.entrants import ENTRANTS, Entrant
from trunkline_core.tournaments.model.tournament import (
    Tournament,
    find_tournament,
    lock_tournament,
    wake,
)
from trunkline_core.tournaments.organising import corrections, reseating
from trunkline_core.transactions.transaction import Transaction


class _Tournaments(Kind[Tournament, Entrant]):
    name = CompetitionKind.TOURNAMENT
    roster = ENTRANTS

    def find(self, sql: Sql, competition_id: str) -> Tournament:
        return find_tournament(sql, competition_id)

    def lock(self, tx: Transaction, competition_id: str) -> Tournament:
        return lock_tournament(tx, competition_id)

    def enter(self, tx: Transaction, competition: Tournament, member: Entrant) -> Entrant:
        return transitions.enter(tx, competition, member)

    def remove(self, tx: Transaction, competition: Tournament, member: Entrant) -> Entrant:
        competition.require_open()
        return transitions.withdraw(tx, competition, member, "removed")

    def wake(self, tx: Transaction, competition: Tournament) -> None:
        wake(tx, competition)

    def redraft(
        self,
        tx: Transaction,
        competition: Tournament,
        draft: Draft,
        tables: Sequence[Sequence[Entrant]],
    ) -> Draft:
        return reseating.redraft(competition, draft, tables)

    def correct(self, tx: Transaction, competition: Tournament, game: Game) -> None:
        corrections.correct_ranks(tx, competition, game)

    def deal_again(
        self,
        tx: Transaction,
        competition: Tournament,
        game: Game,
        players: Sequence[Entrant],
        reason: str,
    ) -> None:
        reseating.deal_again(tx, competition, game, players, reason)


TOURNAMENTS = _Tournaments()
