"""Every kind of job. Each must be safe to run twice."""

from datetime import timedelta
from enum import StrEnum
from typing import ClassVar, NamedTuple

import msgspec


class Queue(StrEnum):
    """Apart, so that neither a slow webhook nor a thinking bot delays scoring."""

    SCORING = "scoring"
    BOTS = "bots"
    EXPERTS = "experts"
    ANALYSIS = "analysis"
    LADDERS = "ladders"
    NOTIFICATIONS = "notifications"
    MAINTENANCE = "maintenance"


class Nudge(NamedTuple):
    """All that travels through Redis: which job a worker should look at."""

    key: str
    queue: str


class Job(msgspec.Struct, frozen=True, tag_field="kind"):
    queue: ClassVar[Queue]
    # How long a dead worker's job waits before another may take it.
    lease: ClassVar[timedelta] = timedelta(seconds=10)

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def key(self) -> str:
        return ":".join(map(str, (self.kind, *msgspec.structs.astuple(self))))


class ScoreGame(Job, frozen=True, tag="score"):
    queue = Queue.SCORING
    game_id: str
    version: int


class PlayBotTurn(Job, frozen=True, tag="bot_turn"):
    """`version` is the one at which the seat was called on, so others' actions do not cancel it."""

    queue = Queue.BOTS
    game_id: str
    seat: int
    version: int


class PlayExpertTurn(Job, frozen=True, tag="expert_turn"):
    """A `PlayBotTurn` for the same call waits on an alarm, in case this one never ends."""

    queue = Queue.EXPERTS
    game_id: str
    seat: int
    version: int


class GiveHint(Job, frozen=True, tag="give_hint"):
    queue = Queue.ANALYSIS
    lease = timedelta(seconds=30)
    hint_id: str


class ReviewGame(Job, frozen=True, tag="review_game"):
    """A few turns to a run, so that no hint waits behind a whole review.

    Each run is a job of its own, or the sweeper's spare nudges would each start a chain of runs.
    """

    queue = Queue.ANALYSIS
    lease = timedelta(seconds=30)
    game_id: str
    after_version: int


class JudgeAttempt(Job, frozen=True, tag="judge_attempt"):
    queue = Queue.ANALYSIS
    lease = timedelta(seconds=30)
    attempt_id: str


class FindPuzzle(Job, frozen=True, tag="find_puzzle"):
    """In short runs, as a review is."""

    queue = Queue.ANALYSIS
    lease = timedelta(seconds=30)
    search_id: str
    step: int


class FollowPlan(Job, frozen=True, tag="follow_plan"):
    queue = Queue.SCORING
    game_id: str
    seat: int


class CheckClocks(Job, frozen=True, tag="check_clocks"):
    """Whatever has fallen due in a game: a reminder, a time-out, or an open table's expiry."""

    queue = Queue.SCORING
    game_id: str


class Adjudicate(Job, frozen=True, tag="adjudicate"):
    queue = Queue.LADDERS
    game_id: str


class SpreadVacation(Job, frozen=True, tag="spread_vacation"):
    """Tell an account's games and ladders that its vacation has changed."""

    queue = Queue.LADDERS
    account_id: str


class EndVacation(Job, frozen=True, tag="end_vacation"):
    """Tell a player that their vacation has run out, if a game waits for them."""

    queue = Queue.LADDERS
    account_id: str


class VoidStandingOrders(Job, frozen=True, tag="void_standing_orders"):
    """Stop an account's plans, and withdraw its offers to cancel."""

    queue = Queue.LADDERS
    lease = timedelta(minutes=1)
    account_id: str


class DropGame(Job, frozen=True, tag="drop_game"):
    """Cancel a game whose ladder has been removed, or whose tournament is cancelled."""

    queue = Queue.LADDERS
    game_id: str


class CountGame(Job, frozen=True, tag="count_game"):
    """Tell a competition that someone has left one of its games, or that the game is over."""

    queue = Queue.LADDERS
    ladder_id: str
    game_id: str


class _LadderJob(Job, frozen=True):
    queue = Queue.LADDERS
    ladder_id: str


class PairMembers(_LadderJob, frozen=True, tag="pair_members"):
    pass


class HideGames(_LadderJob, frozen=True, tag="hide_games"):
    """Store the games of a ladder or tournament that has been made private as private."""

    lease = timedelta(minutes=5)


class RebuildRatings(_LadderJob, frozen=True, tag="rebuild_ratings"):
    pass


class SinkPausedMembers(_LadderJob, frozen=True, tag="sink_paused_members"):
    pass


class TurnSeason(_LadderJob, frozen=True, tag="turn_season"):
    pass


class AdvanceTournament(Job, frozen=True, tag="advance_tournament"):
    """Count its games, work out its standings, and pair or start its next round."""

    queue = Queue.LADDERS
    lease = timedelta(seconds=30)
    tournament_id: str


class OpenTournament(Job, frozen=True, tag="open_tournament"):
    """Open its check-in, or start it, if the time has come."""

    queue = Queue.LADDERS
    tournament_id: str


class CallTime(Job, frozen=True, tag="call_time"):
    """End a game whose round has reached its deadline."""

    queue = Queue.LADDERS
    game_id: str
    # One who has yet to move, and has been waited for so long, has not turned up.
    no_show_seconds: int


class EraseAccount(Job, frozen=True, tag="erase_account"):
    """Take a deleted account out of its ladders and games."""

    queue = Queue.LADDERS
    lease = timedelta(minutes=5)
    account_id: str


class MergeGuest(Job, frozen=True, tag="merge_guest"):
    """Give an account the games of a guest who has signed in to it."""

    queue = Queue.LADDERS
    lease = timedelta(minutes=5)
    account_id: str
    guest_id: str


class ShelterChild(Job, frozen=True, tag="shelter_child"):
    """Take a child from strangers' competitions and tables, and make their games private."""

    queue = Queue.LADDERS
    lease = timedelta(minutes=5)
    account_id: str


class WithdrawAccount(Job, frozen=True, tag="withdraw_account"):
    """Take a suspended account from its open tables, and pause it in its ladders."""

    queue = Queue.LADDERS
    lease = timedelta(minutes=1)
    account_id: str


class EndSuspension(Job, frozen=True, tag="end_suspension"):
    """Let an account back in, or delete it, if the time has come."""

    queue = Queue.LADDERS
    account_id: str


class SpreadName(Job, frozen=True, tag="spread_name"):
    """Put a renamed account's new name into its games' events."""

    queue = Queue.LADDERS
    lease = timedelta(minutes=5)
    account_id: str


class _Sending(Job, frozen=True):
    queue = Queue.NOTIFICATIONS
    lease = timedelta(seconds=60)


class DeliverNotifications(_Sending, frozen=True, tag="deliver"):
    """One job a channel, so that its messages keep their order and a dead one takes one worker."""

    channel_id: str


class SendTest(_Sending, frozen=True, tag="send_test"):
    channel_id: str
    message_id: str


class SendTestMail(_Sending, frozen=True, tag="send_test_mail"):
    mail_id: str


class SendAccountMail(_Sending, frozen=True, tag="send_account_mail"):
    mail_id: str


class CheckImport(Job, frozen=True, tag="check_import"):
    """Work out what each row of a member list would do."""

    queue = Queue.MAINTENANCE
    lease = timedelta(minutes=1)
    import_id: str


class ImportMembers(Job, frozen=True, tag="import_members"):
    """A few rows to a run, so that imports take turns with each other."""

    queue = Queue.MAINTENANCE
    lease = timedelta(minutes=1)
    import_id: str
    after_row: int


class BackUp(Job, frozen=True, tag="back_up"):
    """Make the day's backup if it is due, or one now if an admin has asked."""

    queue = Queue.MAINTENANCE
    lease = timedelta(minutes=1)
    is_asked_for: bool


class PackGames(Job, frozen=True, tag="pack_games"):
    """Some to a run, which asks for the next."""

    queue = Queue.MAINTENANCE
    lease = timedelta(minutes=1)
    after_id: str = ""

    @property
    def key(self) -> str:
        """One for all, or each hour of a long backlog would add another series of runs."""
        return self.kind


class PruneInboxes(Job, frozen=True, tag="prune_inboxes"):
    """Some to a run, which asks for the next."""

    queue = Queue.MAINTENANCE
    lease = timedelta(minutes=10)
    after_id: str


class TidyUp(Job, frozen=True, tag="tidy_up"):
    queue = Queue.MAINTENANCE
    lease = timedelta(minutes=10)


KINDS = tuple(
    kind
    for name, kind in dict(globals()).items()
    if isinstance(kind, type) and Job in kind.__mro__[1:] and not name.startswith("_")
)
