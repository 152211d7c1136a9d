"""A stored game, secrets included. Only `views` turns one into a reply."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Any, Self

from msgspec import Struct
from msgspec.structs import replace

from trunkline_core.accounts.identity.account import Account
from trunkline_core.games.model.clocks import Clock, SeatClock
from trunkline_core.games.model.company import Chat, ChatOffBy, Company
from trunkline_core.games.model.events import CancelReason
from trunkline_core.games.model.policy import Policy
from trunkline_core.games.model.reasons import SET_REASON, set_reason_for
from trunkline_core.games.model.take_backs import TakeBacks
from trunkline_core.postgres.play_time import Now, PlayTime
from trunkline_engine.chance import Seed
from trunkline_engine.described import doc
from trunkline_engine.result import Result
from trunkline_engine.rules import AnyRules
from trunkline_engine.seats import Seat, with_seat
from trunkline_engine.title import Title

_STAND_IN_LEVEL = "normal"


class GameStatus(StrEnum):
    """A game is `open` until its last seat is filled."""

    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Visibility(StrEnum):
    """Anyone may watch a public game. A private one exists only for those seated or invited.

    The members of a private competition may also watch its games.
    """

    PUBLIC = "public"
    PRIVATE = "private"


class SeatStatus(StrEnum):
    """Whether a seat is filled, and whether its player has left."""

    OPEN = "open"
    INVITED = "invited"
    DECLINED = "declined"
    PLAYING = "playing"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"


class Actor(StrEnum):
    """Who brought something about."""

    PLAYER = "player"
    BOT = "bot"
    TIMEOUT = "timeout"
    SERVER = "server"


class CompetitionKind(StrEnum):
    LADDER = "ladder"
    TOURNAMENT = "tournament"


class Correction(Struct, frozen=True):
    """The places that count in a game's competition, whatever its `result` says."""

    ranks: Annotated[tuple[int, ...], doc("By seat.")]
    reason: str


class Departure(Struct, frozen=True):
    order: int
    version: int


class StoredPlan(Struct, frozen=True):
    # As the title's `plan_step_types` read them.
    steps: tuple[dict[str, Any], ...]
    deal_number: int
    set_at: PlayTime
    broken_rule: str | None = None
    detail: str | None = None
    index: int | None = None


class GameSeat(Struct, frozen=True):
    seat: Seat
    status: SeatStatus
    account_id: str | None = None
    username: str | None = None
    # Of a seat that was a bot's from the start.
    bot_level: str | None = None
    in_play: bool = True
    awaited: bool = False
    # The version at which the seat last acted or was called on. An older one is stale.
    fresh_from: int = 0
    last_turn_seq: int = 0
    clock: SeatClock = SeatClock()
    # A bot is playing this one turn, after a time-out.
    covered: bool = False
    departure: Departure | None = None
    wants_to_cancel: bool = False
    # None where an older release made the seat.
    wants_take_back: bool | None = False
    plan: StoredPlan | None = None
    bot_account: bool = False

    @classmethod
    def of(cls, account: Account, seat: Seat, status: SeatStatus) -> Self:
        return cls(seat, status, account.id, account.username, bot_account=account.bot)

    @property
    def is_filled(self) -> bool:
        return self.status is SeatStatus.PLAYING or self.departure is not None

    @property
    def person_id(self) -> str | None:
        """The account, unless it is a house bot's."""
        return None if self.bot_level else self.account_id

    @property
    def is_a_person_playing(self) -> bool:
        return self.status is SeatStatus.PLAYING and not self.bot_level

    @property
    def has_moved(self) -> bool:
        return self.last_turn_seq > 0

    @property
    def first_move_due(self) -> PlayTime | None:
        """No vacation but one that the player chose holds the game up past this."""
        return None if self.has_moved else self.clock.first_move_due

    @property
    def bot_in_charge(self) -> str | None:
        """The level of the bot that acts for this seat now."""
        return self.bot_level or (_STAND_IN_LEVEL if self.covered or self.departure else None)

    @property
    def follows_a_plan(self) -> bool:
        has_plan = self.plan is not None and self.plan.broken_rule is None
        return has_plan and not self.bot_in_charge


class Game(Struct, frozen=True):
    id: str
    title: Title
    rules_version: int
    rules: AnyRules
    map_edition: str
    visibility: Visibility
    clock: Clock
    allow_vacation: bool
    policy: Policy
    seed: Seed
    seeded: bool
    seats: tuple[GameSeat, ...]
    created_at: datetime
    updated_at: datetime
    # When the game was read.
    now: Now
    # Of the ladder or tournament that is told how the game ends.
    competition_id: str | None = None
    competition_kind: CompetitionKind | None = None
    # Other tables are still playing the same deals.
    is_sealed: bool = False
    creator_id: str | None = None
    join_code: str | None = None
    expires_at: PlayTime | None = None
    status: GameStatus = GameStatus.OPEN
    version: int = 0
    last_event_seq: int = 0
    # The title's own type; None until the game starts.
    state: Any = None
    result: Result | None = None
    rematch_id: str | None = None
    cancel_reason: CancelReason | None = None
    # Of a competition's result that has been struck out.
    annulled_reason: str | None = None
    correction: Correction | None = None
    take_backs: TakeBacks = TakeBacks()
    company: Company = Company()

    def seat_kept_for(self, account_id: str | None) -> GameSeat | None:
        """The seat that the account holds, has left, or is invited to."""
        return next((s for s in self.seats if account_id and s.account_id == account_id), None)

    def seat_of(self, account_id: str | None) -> Seat | None:
        kept = self.seat_kept_for(account_id)
        return kept.seat if kept and kept.is_filled else None

    def is_visible_to(self, account_id: str | None) -> bool:
        """As far as the game itself can tell. `storage/watching.py` also asks who is looking."""
        return self.is_public or self.seat_kept_for(account_id) is not None

    def chat_off_by(self, account_id: str | None) -> ChatOffBy | None:
        switches: dict[ChatOffBy, bool] = {
            "host": self.company.host_allows_chat,
            "competition": self.company.competition_allows_chat,
            "table": self.policy.allows_chat and not self.company.has_a_stranger,
            "you": account_id not in self.company.quiet_ids,
        }
        return next((who for who, is_on in switches.items() if not is_on), None)

    def chat_for(self, account_id: str | None) -> Chat:
        if self.seat_of(account_id) is None or self.chat_off_by(account_id):
            return "off"
        return "phrases" if self.company.child_ids else "free"

    def as_told_to_a_child(self) -> "Game":
        correction = self.correction and replace(self.correction, reason=SET_REASON)
        reason = set_reason_for(self.annulled_reason)
        return replace(self, annulled_reason=reason, correction=correction)

    def needs_an_expert(self, seat: Seat) -> bool:
        """To press Continue, none need be waited for."""
        is_expert = self.seats[seat].bot_in_charge in self.title.trained_levels
        return is_expert and self.rules.formality(self.state, seat) is None

    def changing(self, seat: Seat, **changes: Any) -> "Game":
        return self.seating(replace(self.seats[seat], **changes))

    def seating(self, seat: GameSeat) -> "Game":
        return replace(self, seats=with_seat(self.seats, seat.seat, seat))

    @property
    def is_public(self) -> bool:
        """A job stores it as private, a moment after kid mode or its competition has made it so."""
        return self.visibility is Visibility.PUBLIC and not self.company.needs_privacy

    @property
    def ladder_id(self) -> str | None:
        return self.competition_id if self.competition_kind is CompetitionKind.LADDER else None

    @property
    def tournament_id(self) -> str | None:
        return self.competition_id if self.competition_kind is CompetitionKind.TOURNAMENT else None

    @property
    def account_ids(self) -> list[str]:
        return [seat.account_id for seat in self.seats if seat.account_id]

    @property
    def clocks_are_paused(self) -> bool:
        return not self.is_over and any(seat.clock.is_paused for seat in self.seats)

    @property
    def is_full(self) -> bool:
        return all(seat.is_filled for seat in self.seats)

    @property
    def is_over(self) -> bool:
        return self.status in (GameStatus.FINISHED, GameStatus.CANCELLED)

    @property
    def is_revealed(self) -> bool:
        """Whether nothing in it is secret any more."""
        return self.is_over and self.version > 0 and not self.is_sealed

    @property
    def is_annulled(self) -> bool:
        return self.annulled_reason is not None or self.cancel_reason == "annulled"

    @property
    def people(self) -> list[Seat]:
        """The seats that were not a bot's from the start."""
        return [seat.seat for seat in self.seats if not seat.bot_level]

    @property
    def leavers(self) -> list[Seat]:
        """In the order that they left."""
        orders = {seat.departure.order: seat.seat for seat in self.seats if seat.departure}
        return [orders[order] for order in sorted(orders)]

    @property
    def overdue_seats(self) -> list[Seat]:
        return [seat.seat for seat in self.seats if self.now.has_reached(seat.clock.deadline)]


SEAT_COLUMNS = ", ".join(name for name in GameSeat.__struct_fields__ if name != "username")
