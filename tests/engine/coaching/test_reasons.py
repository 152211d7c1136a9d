import random
from collections import Counter

import pytest

from tests.engine.coaching.truths import TRUTHS, untrue
from tests.engine.first_journey.position import Position
from tests.engine.playthrough import bot_turn, kit_of, play_through, rules_for
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.coaching.explaining import TEACHERS, drawback_of, reason_for
from trunkline_engine.coaching.reasons import ReasonCode
from trunkline_engine.coaching.sentences import sentence_for
from trunkline_engine.first_journey.actions import DrawCards, SwapTickets
from trunkline_engine.titles import TITLES

SEED = Seed.from_text("reasons")
SHORT = {"transamerica": {"max_rounds": 1, "completion": "manual"}, "first-journey": {}}
for_every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


def random_turn(rules, state, seat, rng):
    turn = [rng.choice(rules.legal_actions(state, seat))]
    after = rules.play(state, seat, turn).state
    if seat in rules.waiting_on(after) and rules.formality(after, seat):
        turn.append(rng.choice(rules.legal_actions(after, seat)))
    return turn


def positions(title, games):
    """At every table size, on both maps and under both presets."""
    for number in range(games):
        rng = random.Random(number)
        seats = 2 + number % (title.max_players - 1)
        options = SHORT[title.key] | {"map": rng.choice(["usa", "europe"])}
        rules = rules_for(
            title, seats, str(number), ("standard", "published")[number % 2], **options
        )
        for state in play_through(title, rules, number, randomness=0.25).states:
            for seat in rules.waiting_on(state)[:1]:
                turns = bot_turn(title, rules, state, seat), random_turn(rules, state, seat, rng)
                yield rules, state, seat, *turns


def check_all_that_can_be_said(title, games):
    said, teacher = Counter(), TEACHERS[title.key]
    for rules, state, seat, *turns in positions(title, games):
        seen = situation_of(rules, state, seat, SEED)
        for turn, other in (turns, turns[::-1]):
            reasons = [*teacher.merits(seen, turn), *teacher.drawbacks(seen, turn, other)]
            reasons.append(reason_for(title.key, seen, turn, other))
            assert untrue(title, reasons, rules, state, seat, turn, other) == [], (state, turn)
            for why in reasons:
                assert "{" not in sentence_for(why, str)
            said.update(why.code for why in reasons)
    return said


def codes_of(title):
    return {code for code in ReasonCode if hasattr(TRUTHS[title.key], code)}


@pytest.mark.slow
@for_every_title
def test_what_the_coach_can_say_of_good_and_random_turns_is_true(title):
    assert len(check_all_that_can_be_said(title, games=2)) > len(codes_of(title)) / 2


@pytest.mark.drill
@for_every_title
def test_every_kind_of_reason_comes_up_in_many_games_and_is_always_true(title):
    said = check_all_that_can_be_said(title, games=40)
    print(said.total(), said)
    assert codes_of(title) - said.keys() == set()


def test_every_kind_of_reason_has_a_check():
    unchecked = set(ReasonCode).difference(*map(codes_of, TITLES.values()))
    assert unchecked == {"only_move", "best_in_playouts"}


@pytest.mark.slow
@for_every_title
def test_a_reason_is_the_same_whatever_the_rivals_hold(title):
    for rules, state, seat, good, other in list(positions(title, games=1))[::4]:
        twin = kit_of(title).with_other_secrets(rules.table, state, seat, random.Random(0))
        one, another = (
            (reason_for(title.key, seen, good, other), drawback_of(title.key, seen, other, good))
            for seen in (situation_of(rules, each, seat, SEED) for each in (state, twin))
        )
        assert one == another


@pytest.mark.slow
@for_every_title
def test_a_better_turn_is_not_praised_for_what_the_played_one_does_too(title):
    for rules, state, seat, good, _ in list(positions(title, games=1))[::4]:
        why = reason_for(title.key, situation_of(rules, state, seat, SEED), good, instead_of=good)
        assert why.code in ("best_in_playouts", "only_move")


@pytest.mark.parametrize(("deck", "is_said"), [(("e_z", "f_z"), True), (("e_z",), False)])
def test_a_swap_gives_up_no_ticket_that_a_short_deck_deals_straight_back(deck, is_said):
    position = Position(ticket_action="swap").seat(0, tickets=("a_b",)).but(ticket_deck=deck)
    seen = situation_of(position.rules, position.state, 0, SEED)
    drawbacks = TEACHERS["first-journey"].drawbacks(seen, [SwapTickets()], [DrawCards()])
    assert [why.code for why in drawbacks] == [ReasonCode.GIVES_UP_TICKET] * is_said
