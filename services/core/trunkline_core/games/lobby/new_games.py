"""Building a game that is not stored yet, for a person's table or for a competition's."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from trunkline_core.accounts.vacations import vacation_ends
from trunkline_core.games.model.changes import Change, start
from trunkline_core.games.model.clocks import Clock
from trunkline_core.games.model.events import SeatInvited, SeatTaken
from trunkline_core.games.model.game import CompetitionKind, Game, GameSeat, SeatStatus, Visibility
from trunkline_core.games.model.policy import CASUAL, Policy
from trunkline_core.maps.editions import board_of, current_editions
from trunkline_core.postgres.play_time import Now
from trunkline_core.postgres.sql import Sql
from trunkline_engine.chance import SEED_BYTES, Seed
from trunkline_engine.errors import Fault, InvalidInput, not_one_of
from trunkline_engine.events import Event
from trunkline_engine.options import Options, resolve_options
from trunkline_engine.rules import Table
from trunkline_engine.title import Title
from trunkline_engine.words import Words, looked_up


@dataclass(frozen=True)
class Setup:
    title: Title
    options: Options
    map_edition: str
    clock: Clock
    visibility: Visibility = Visibility.PUBLIC
    competition_id: str | None = None
    competition_kind: CompetitionKind | None = None
    policy: Policy = CASUAL
    allow_vacation: bool = True


def preset_named(title: Title, name: str) -> Options:
    if name not in title.presets:
        raise InvalidInput({"preset": not_one_of(title.presets)})
    return title.presets[name]


def options_and_edition(
    sql: Sql, title: Title, base: Options, overrides: Mapping[str, object], seats: int, field: str
) -> tuple[Options, str]:
    """`field` is where the request gives the number of seats."""
    editions = current_editions(sql, title)
    options = resolve_options(base, {"map": base.map, **overrides}, list(editions))
    edition = editions[options.map]
    if not title.min_players <= seats <= edition.max_players:
        facts = {"minimum": title.min_players, "maximum": edition.max_players}
        name = looked_up(title.name)
        why = Words("{title} takes {minimum} to {maximum} seats on this map.", title=name, **facts)
        if title.min_players == edition.max_players:
            why = Words("{title} takes {maximum} seats on this map.", title=name, **facts)
        raise InvalidInput({field: Fault("wrong_table_size", why)})
    return options, edition.edition


def new_game(
    sql: Sql,
    game_id: str,
    setup: Setup,
    seats: Sequence[GameSeat],
    now: Now,
    seed_text: str | None = None,
) -> Game:
    title = setup.title
    board = board_of(sql, title, setup.options.map, setup.map_edition)
    seed = Seed.from_text(secrets.token_hex(SEED_BYTES) if seed_text is None else seed_text)
    return Game(
        id=game_id,
        title=title,
        rules_version=title.rules_version,
        rules=title.rules_versions[title.rules_version](
            Table(setup.options, board, len(seats)), seed
        ),
        map_edition=setup.map_edition,
        visibility=setup.visibility,
        clock=setup.clock,
        allow_vacation=setup.allow_vacation and setup.clock.is_slow,
        policy=setup.policy,
        competition_id=setup.competition_id,
        competition_kind=setup.competition_kind,
        seed=seed,
        seeded=seed_text is not None,
        seats=tuple(seats),
        created_at=now.on_the_wall(now.time),
        updated_at=now.on_the_wall(now.time),
        now=now,
    )


def seating_events(game: Game) -> list[Event]:
    return [
        Event(
            seat.seat,
            (SeatInvited if seat.status is SeatStatus.INVITED else SeatTaken)(seat.account_id),
        )
        for seat in game.seats
        if seat.account_id
    ]


def start_if_full(sql: Sql, game: Game, seating: Sequence[Event]) -> Change:
    if not game.is_full:
        return Change(game, tuple(seating))
    people = [seat.person_id for seat in game.seats if seat.person_id]
    return start(game, vacation_ends(sql, people), seating)
