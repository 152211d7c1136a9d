import pytest

from tests.engine.coaching.truths import untrue
from trunkline_engine.bots.advice import Advice, Estimate
from trunkline_engine.bots.roster import expert_of
from trunkline_engine.bots.situation import situation_of
from trunkline_engine.chance import Seed
from trunkline_engine.coaching.first_puzzles import usual_board
from trunkline_engine.coaching.judging import COACHS_SEED, Weighed, weigh
from trunkline_engine.coaching.puzzle_search import search_on
from trunkline_engine.coaching.puzzles import Search, first_puzzle
from trunkline_engine.coaching.turns import essence_of
from trunkline_engine.first_journey.actions import ClaimRoute, DrawCards, DrawTickets
from trunkline_engine.titles import TITLES
from trunkline_engine.transamerica.actions import EndTurn, PlaceRail

for_every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
REMAKE = "Run: ./run exec python -m trunkline_engine.coaching.first_puzzles"


def test_a_turns_essence_ignores_order_and_spelling_and_nothing_else():
    one, other = PlaceRail(("1,1", "1,2")), PlaceRail(("1,2", "1,3"))
    assert essence_of([one, other]) == essence_of([PlaceRail(("1,3", "1,2")), one, EndTurn()])
    assert essence_of([one, other]) != essence_of([one, EndTurn()])
    red = essence_of([ClaimRoute("a_b", {"red": 2})])
    assert red == essence_of([ClaimRoute("a_b", {"blue": 0, "red": 2})])
    assert red != essence_of([ClaimRoute("a_b", {"blue": 2})])


@pytest.mark.parametrize(
    ("cost", "verdict"),
    [
        ((0.02, 0.03), "as_good"),
        ((0.004, 0), "as_good"),
        ((0.04, 0.03), "worse"),
        ((-0.04, 0.03), "better"),
    ],
)
def test_a_turn_is_wrong_only_if_it_is_surely_worse(cost, verdict):
    best = Weighed([DrawCards()], 0.5, Estimate(0, 0))
    assert Weighed([DrawTickets()], 0.5, Estimate(*cost)).against(best) == verdict


@pytest.mark.parametrize(
    ("is_chosen_again", "cost", "is_kept"),
    [
        (True, Estimate(0.1, 0.02), True),
        (True, None, True),
        (False, Estimate(0.1, 0.02), False),
        (True, Estimate(0.02, 0.001), False),
        (True, Estimate(0.1, 0.09), False),
    ],
)
def test_a_candidate_is_kept_only_if_fresh_samples_put_it_clearly_ahead(
    monkeypatch, is_chosen_again, cost, is_kept
):
    puzzle = first_puzzle(title := TITLES["transamerica"])
    advice = Advice(puzzle.turn(title) if is_chosen_again else [], Estimate(0.6, 0.01), cost)
    monkeypatch.setattr(expert_of(title.key), "advise", lambda *_: advice)
    search = Search("seed", 1, puzzle, unchecked=[[{"type": "end_turn"}]])
    assert (search_on(title, usual_board(title), search).found is not None) == is_kept


@for_every_title
def test_the_first_puzzle_can_be_played_and_its_reason_is_true(title):
    puzzle = first_puzzle(title)
    rules, state, seat, _ = puzzle.game.replayed(title, usual_board(title))
    rules.play(state, seat, puzzle.turn(title))
    assert untrue(title, [puzzle.why], rules, state, seat, puzzle.turn(title)) == []


@pytest.mark.drill
@for_every_title
def test_todays_expert_agrees_with_the_first_puzzle(title):
    puzzle = first_puzzle(title)
    rules, state, seat, events = puzzle.game.replayed(title, usual_board(title))
    for seed in (COACHS_SEED, Seed.from_text("another")):
        seen = situation_of(rules, state, seat, seed, events)
        assert weigh(title.key, seen, puzzle.turn(title)).cost.mean < 0.01, REMAKE
