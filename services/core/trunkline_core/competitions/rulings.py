"""An organiser steps into a game. Each ruling has a reason, which everyone can read."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from typing import Generic

from msgspec.structs import replace

from trunkline_core.accounts.circles import stand_in_for
from trunkline_core.accounts.free_text import screen_text
from trunkline_core.accounts.identity.account import Account
from trunkline_core.accounts.identity.usernames import username_key
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.competitions.events import RulingMade
from trunkline_core.competitions.feed import Entry, tell_in_an_organisers_words
from trunkline_core.competitions.kind import Kind
from trunkline_core.competitions.organisers import C, require_organiser
from trunkline_core.competitions.results import counting_of
from trunkline_core.competitions.roster import BaseMember, M
from trunkline_core.games.jobs.adjudicating import end_now
from trunkline_core.games.model import changes, refereeing
from trunkline_core.games.model.changes import Change
from trunkline_core.games.model.events import Forfeited, OrganiserRuled, Ruling
from trunkline_core.games.model.game import Correction, Game, GameSeat
from trunkline_core.games.model.permissions import require_running
from trunkline_core.games.storage.follow_ups import tell
from trunkline_core.games.storage.loading import lock_game
from trunkline_core.games.storage.saving import save
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.job_kinds import SpreadVacation
from trunkline_core.transactions.queueing import enqueue
from trunkline_core.transactions.transaction import Transaction
from trunkline_engine.errors import Fault, InvalidInput
from trunkline_engine.events import Event
from trunkline_engine.result import rank_highest_first

_HAND_OVER_SEAT = """
UPDATE ladder_seats SET account_id = %(new_id)s WHERE game_id = %(id)s AND seat = %(seat)s;
INSERT INTO former_seats (account_id, game_id) VALUES (%(old_id)s, %(id)s)
"""

_HAS_SAT_HERE = "SELECT 1 FROM former_seats WHERE account_id = %(account_id)s AND game_id = %(id)s"


@dataclasses.dataclass(frozen=True)
class Case(Generic[C, M]):
    """A game that is before an organiser, under its own lock and its competition's."""

    tx: Transaction
    kind: Kind[C, M]
    competition: C
    game: Game
    organiser_id: str
    reason: str

    def seat_named(self, username: str, field: str) -> GameSeat:
        for seat in self.game.seats:
            names = (seat.username or "", stand_in_for(seat.account_id or ""))
            if username_key(username) in map(username_key, names):
                return seat
        raise InvalidInput(
            {field: Fault("not_at_the_table", "Nobody at this table has this name.")}
        )

    def playing_seat_named(self, username: str) -> GameSeat:
        require_running(self.game)
        if not (seat := self.seat_named(username, "username")).is_a_person_playing:
            raise InvalidInput({"username": Fault("not_playing", "A bot plays this seat.")})
        return seat

    def rule(
        self, ruling: Ruling, change: Change, about: Sequence[str] = (), **details: object
    ) -> Game:
        """Store the change, and tell of it. Unless it is `about` some, it is about the table."""
        told = Event(None, OrganiserRuled(ruling, self.reason))
        game = save(self.tx, self.game, change.after(told))
        fact = replace(RulingMade(ruling, self.reason), **details)
        entry = Entry(fact, about or game.account_ids, game.id)
        concerned = {*self.game.account_ids, *about} - {self.organiser_id}
        tell_in_an_organisers_words(self.tx, self.competition.id, entry, ruling, concerned)
        return game


def make_ruling(
    backend: Backend,
    kind: Kind[C, M],
    organiser: Account,
    competition_id: str,
    game_id: str,
    reason: str,
    rule: Callable[[Case[C, M]], None],
    key: IdempotencyKey | None = None,
) -> Outcome[None]:
    """Nothing of the game is given back, as it may be closed to the organiser."""
    backend.spend(backend.settings.limits.rulings, organiser.id)
    with backend.transaction() as tx:
        if earlier_resource(tx, key, game_id):
            return Outcome(None, replayed=True)
        competition = require_organiser(kind.lock(tx, competition_id), organiser)
        game = lock_game(tx, game_id)
        if game is None or game.competition_id != competition_id:
            raise NotFound("competitions_game", kind=competition.noun)
        screen_text(tx, backend.settings, organiser.id, reason=reason)
        rule(Case(tx, kind, competition, game, organiser.id, reason))
    return Outcome(None)


def set_clocks(case: Case[C, M], paused: bool) -> None:
    require_running(case.game)
    if case.game.clocks_are_paused != paused:
        ruling: Ruling = "clocks_paused" if paused else "clocks_resumed"
        case.rule(ruling, Change(refereeing.with_clocks_paused(case.game, paused)))


def add_time(case: Case[C, M], seconds: int, username: str | None = None) -> None:
    require_running(case.game)
    seats = [case.playing_seat_named(username)] if username else case.game.seats
    change = Change(refereeing.with_more_time(case.game, [seat.seat for seat in seats], seconds))
    case.rule("time_added", change, [seat.account_id or "" for seat in seats], seconds=seconds)


def end_game(case: Case[C, M]) -> None:
    require_running(case.game)
    end_now(case.tx, case.rule("game_ended", Change(case.game)))


def forfeit(case: Case[C, M], username: str) -> None:
    seat = case.playing_seat_named(username)
    change = changes.leave(case.game, seat.seat, Forfeited())
    case.rule("player_forfeited", change, [seat.account_id or ""])


def reseat(case: Case[C, M], usernames: Sequence[str]) -> None:
    players: list[M] = []
    for index, username in enumerate(usernames):
        member = case.kind.roster.named(case.tx, case.competition.id, username)
        if member is None or member in players:
            why = Fault("no_such_member", "This is no member's username, or is given twice.")
            raise InvalidInput({f"usernames.{index}": why})
        players.append(member)
    case.competition.require_open()
    case.kind.deal_again(case.tx, case.competition, case.game, players, case.reason)
    game = lock_game(case.tx, case.game.id)  # A result may just have been struck out.
    assert game is not None
    change = Change(game) if game.is_over else changes.cancel(game, "reseated")
    about = [player.account_id for player in players]
    dataclasses.replace(case, game=game).rule("table_reseated", change, about)


def correct_result(case: Case[C, M], ranks: Mapping[str, int]) -> None:
    """The game's own `result` stays as it was played, so that its record still verifies."""
    game = case.game
    counting = counting_of(case.tx, game.id)
    if not counting.is_counted:
        raise Conflict("no_result.not_counted")
    if counting.number is None or game.is_annulled:
        raise Conflict("no_result.void")
    by_seat = {case.seat_named(name, f"ranks.{name}").seat: rank for name, rank in ranks.items()}
    if not len(by_seat) == len(ranks) == len(game.seats):
        raise InvalidInput(
            {"ranks": Fault("not_the_players", "Must name each of the game's players once.")}
        )
    places = rank_highest_first([-by_seat[seat.seat] for seat in game.seats])
    corrected = replace(game, correction=Correction(places, case.reason))
    case.rule("result_corrected", Change(corrected), ranks=places)
    case.kind.correct(case.tx, case.competition, corrected)


def hand_over_seat(case: Case[C, M], seat: GameSeat, substitute: BaseMember) -> None:
    """Never to one who has seen another seat's cards."""
    old_id, new_id = seat.account_id or "", substitute.account_id
    has_sat_here = case.tx.column(_HAS_SAT_HERE, id=case.game.id, account_id=new_id)
    if substitute.bot_level or case.game.seat_kept_for(new_id) or has_sat_here:
        why = Fault("cannot_substitute", "Must be a person who has not sat at this table.")
        raise InvalidInput({"substitute": why})
    case.tx.execute(_HAND_OVER_SEAT, id=case.game.id, seat=seat.seat, old_id=old_id, new_id=new_id)
    change = refereeing.substitute(
        case.game, seat.seat, new_id, substitute.username, substitute.bot_account
    )
    game = case.rule("player_substituted", change, [old_id, new_id])
    if seat.awaited:
        tell(case.tx, game, game.seats[seat.seat], "your_turn")
    enqueue(case.tx, SpreadVacation(new_id))
