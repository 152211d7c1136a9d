import pytest

from tests.engine.first_journey.position import FIVE_DONE, Position, cards, claim
from trunkline_engine.errors import IllegalAction
from trunkline_engine.first_journey.actions import DrawCards, DrawTickets, KeepTickets, Pass
from trunkline_engine.first_journey.scoring import Scoring
from trunkline_engine.first_journey.state import Phase
from trunkline_engine.result import Result

ALL_BUT_G_H = "a_b b_c c_d d_e e_f f_g"


def about_to_complete_a_sixth(seats=2, **options):
    return Position(seats, **options).seat(0, tickets=("a_b",), completed=FIVE_DONE)


def on_the_last_train(seats=2, **options):
    return Position(seats, **options).seat(0, trains=1)


def ended(position):
    return position.play(claim("a_b", red=1)).score().result


def about_to_join_the_coasts(bonus, **player):
    return Position(coast_to_coast=bonus).seat(0, routes=ALL_BUT_G_H, **player)


def test_the_game_ends_at_once_at_a_sixth_ticket_and_waits_for_the_scorer():
    position = about_to_complete_a_sixth().play(claim("a_b", red=1))
    assert (position.state.phase, position.waiting_on, position.result) == (Phase.SCORING, (), None)
    assert position.score().result == Result("sixth_ticket", (1, 2), (6, 0))


def test_the_game_ends_when_a_player_has_placed_their_last_train():
    assert ended(on_the_last_train()).reason == "last_train"
    assert Position().seat(0, trains=2).play(claim("a_b", red=1)).waiting_on == (1,)


def test_the_last_turns_tickets_are_counted():
    position = on_the_last_train().seat(0, routes="b_c", tickets=("a_b",))
    assert ended(position.but(ticket_deck=("a_c", "e_z"))).scores == (2, 0)


def test_a_sixth_ticket_comes_before_the_last_train():
    assert ended(about_to_complete_a_sixth().seat(0, trains=1)).reason == "sixth_ticket"


def test_the_game_ends_when_every_player_has_passed_in_a_row():
    position = Position(3).but(deck=(), ticket_deck=())
    for seat in range(3):
        position.seat(seat, hand="")
    assert position.play(Pass()).play(Pass()).waiting_on == (2,)
    assert position.play(Pass()).score().result.reason == "stalemate"


def test_any_other_action_breaks_a_row_of_passes():
    position = Position().seat(0, hand="").but(deck=(), ticket_deck=())
    position.play(Pass()).play(claim("a_b", red=1)).but(discards=()).play(Pass())
    assert position.waiting_on == (1,)


@pytest.mark.parametrize("seats", [2, 4])
def test_the_game_ends_when_no_route_is_claimed_for_forty_full_laps(seats):
    position = Position(seats).but(deck=cards("black " * 500))
    position.play(DrawCards()).play(claim("a_b", red=1))
    position.play(DrawTickets()).play(KeepTickets(("e_z",)))
    for _ in range(40 * seats - 2):
        position.play(DrawCards())
    assert position.waiting_on
    assert position.play(DrawCards()).score().result.reason == "stalemate"


def test_the_highest_score_wins_and_an_unfinished_ticket_costs_nothing():
    position = on_the_last_train().seat(1, completed=FIVE_DONE[:1], tickets=("b_z", "c_z", "d_z"))
    assert ended(position) == Result("last_train", (2, 1), (0, 1))


def test_equal_scores_at_any_rank_are_split_by_the_longest_route():
    position = on_the_last_train(4).seat(1, routes="y_z").seat(2, completed=FIVE_DONE[:1])
    assert ended(position.seat(3, routes="x_y")).ranks == (4, 2, 1, 3)


def test_the_longest_route_is_the_most_trains_along_one_path_of_the_players_own():
    # Seat 1 has seven trains, but in a fork and a separate piece.
    position = on_the_last_train().seat(1, routes="x_y a_x_1 b_x g_h")
    position.play(claim("a_b", red=1)).score()
    assert position.view(None).longest_routes == (1, 5)


def test_the_longest_route_may_revisit_a_city_but_not_reuse_a_route():
    position = on_the_last_train().seat(0, routes="a_x_1 b_x b_c").play(claim("a_b", red=1))
    assert position.score().state.longest_routes[0] == 5


def test_if_the_longest_routes_are_equal_too_the_tie_stands():
    assert ended(on_the_last_train(3).seat(1, routes="g_h")).ranks == (1, 1, 3)


def test_with_no_tie_break_equal_scores_share_the_rank():
    assert ended(on_the_last_train(tie_break="none").seat(1, routes="y_z")).ranks == (1, 1)


def test_joining_the_coasts_is_worth_nothing_by_default():
    assert about_to_join_the_coasts("off").play(claim("g_h", red=1)).view(0).scores == (0, 0)


@pytest.mark.parametrize("bonus", ["first", "each"])
def test_joining_the_coasts_is_worth_one_point_once_and_draws_no_replacement(bonus):
    position = about_to_join_the_coasts(bonus, hand="red white").play(claim("g_h", red=1))
    assert position.told() == ["route_claimed", "coast_bonus_earned", "turn_began"]
    position.play(DrawCards()).play(claim("b_x", white=1))
    assert (position.view(0).scores, position.told()) == ((1, 0), ["route_claimed", "turn_began"])


@pytest.mark.parametrize(("bonus", "scores"), [("first", (0, 1)), ("each", (1, 1))])
def test_a_second_player_earns_the_coast_bonus_only_if_each_can(bonus, scores):
    position = about_to_join_the_coasts(bonus).seat(1, coast_bonus=True)
    assert position.play(claim("g_h", red=1)).view(0).scores == scores


def test_the_bonus_for_the_first_is_not_a_ticket():
    position = about_to_join_the_coasts("first", completed=FIVE_DONE).play(claim("g_h", red=1))
    assert (position.view(0).scores, position.waiting_on) == ((6, 0), (1,))


def test_the_bonus_for_each_counts_towards_the_six():
    position = about_to_join_the_coasts("each", completed=FIVE_DONE[:4], tickets=("a_h",))
    position.play(claim("g_h", red=1))
    assert position.first.tickets == ()
    assert position.score().result == Result("sixth_ticket", (1, 2), (6, 0))


@pytest.mark.parametrize(("golden_ticket", "ranks"), [(True, (1, 2)), (False, (2, 1))])
def test_the_golden_ticket_wins_whatever_bonus_or_longer_route_a_rival_has(golden_ticket, ranks):
    position = about_to_complete_a_sixth(golden_ticket=golden_ticket, coast_to_coast="first")
    position.seat(1, routes="y_z", completed=FIVE_DONE, coast_bonus=True)
    assert ended(position) == Result("sixth_ticket", ranks, (6, 6))
    assert position.view(None).golden_ticket == (0 if golden_ticket else None)


def test_nobody_takes_the_golden_ticket_without_six_tickets():
    position = on_the_last_train(golden_ticket=True).seat(1, completed=FIVE_DONE)
    assert ended(position).ranks == (2, 1)


@pytest.mark.parametrize(
    "paths",
    [[["a_b"]], [["x_y"], []], [["a_b", "a_b"], []], [["a_b"], ["x_y", "a_x_1", "b_x"]]],
    ids=["seat-missing", "a-rivals-route", "a-route-twice", "a-fork"],
)
def test_a_scoring_that_does_not_fit_the_board_is_refused(paths):
    position = on_the_last_train().seat(1, routes="x_y a_x_1 b_x").play(claim("a_b", red=1))
    with pytest.raises(IllegalAction) as refusal:
        position.rules.settle(position.state, Scoring(paths))
    assert refusal.value.rule == "bad_scoring"
