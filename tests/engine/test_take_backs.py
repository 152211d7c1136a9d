"""How far back a game can go, and what its players are told when it does."""

import msgspec
import pytest

from tests.engine.playthrough import play_through, rules_for
from trunkline_engine.errors import IllegalAction
from trunkline_engine.events import Event
from trunkline_engine.first_journey import events
from trunkline_engine.first_journey.actions import DrawCards
from trunkline_engine.first_journey.title import FIRST_JOURNEY
from trunkline_engine.replay import CheckedReplay, LoggedTurn
from trunkline_engine.rules import Step
from trunkline_engine.take_backs import BOT_ACTED, Horizon, TakeBack
from trunkline_engine.titles import TITLES

PERSON, BOT, OTHER_BOT = range(3)
RULES = rules_for(FIRST_JOURNEY, 3, "horizons")


def claim(seat):
    return [Event(seat, events.RouteClaimed("a-b", {}))]


def draw(seat):
    return [Event(seat, events.CardsDrawn(2), events.CardsDrawn(2, ()))]


def horizon_after(*turns):
    """The first turn leads to version 2. A number is a take-back to that version."""
    horizon, state = Horizon(), RULES.start().state
    for version, turn in enumerate(turns, start=2):
        if isinstance(turn, int):
            horizon = horizon.after_return(turn)
        else:
            horizon = horizon.after(RULES, Step(state, turn), version, turn[0].seat, [PERSON])
    return horizon.version, horizon.reason


def test_a_persons_draw_stands():
    assert horizon_after(claim(BOT), draw(PERSON), claim(BOT)) == (3, "cards_drawn")


def test_bots_draws_and_claims_can_be_undone():
    assert horizon_after(claim(PERSON), draw(BOT), claim(OTHER_BOT), claim(PERSON)) == (1, None)


@pytest.mark.parametrize("next_move", [claim, draw])
def test_a_bots_draw_stands_once_that_bot_has_moved_again(next_move):
    assert horizon_after(claim(PERSON), draw(BOT), claim(PERSON), next_move(BOT)) == (3, BOT_ACTED)


def test_it_stands_even_if_that_move_is_taken_back():
    assert horizon_after(claim(PERSON), draw(BOT), claim(PERSON), claim(BOT), 3) == (3, BOT_ACTED)


def test_a_draw_that_was_undone_is_forgotten():
    assert horizon_after(claim(PERSON), draw(BOT), 1, claim(PERSON), claim(BOT)) == (1, None)


def test_what_a_bot_shows_to_all_stands():
    completing = [*claim(BOT), Event(BOT, events.TicketCompleted("a-b"))]
    assert horizon_after(claim(PERSON), completing) == (3, "ticket_completed")
    refilling = [*draw(BOT), Event(None, events.DeckRefilled(9))]
    assert horizon_after(claim(PERSON), refilling) == (3, "deck_refilled")


def test_a_log_that_takes_back_a_draw_is_refused():
    replay = CheckedReplay(FIRST_JOURNEY, RULES, people=range(3))
    as_json = msgspec.json.encode
    replay.follow(LoggedTurn(replay.step.state.mover, msgspec.Raw(as_json([DrawCards()]))))
    with pytest.raises(IllegalAction, match="No take-back leads to version 1"):
        replay.follow(LoggedTurn(None, msgspec.Raw(as_json(TakeBack(1)))))


@pytest.mark.slow
@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_title_says_of_every_private_event_that_it_reveals(title):
    for preset in title.presets:
        game = play_through(title, rules_for(title, 3, "reveals", preset), "reveals", 0.2)
        private = [event for step in game.steps for event in step.events if event.private]
        assert private
        assert all(event.public.reveals for event in private)
