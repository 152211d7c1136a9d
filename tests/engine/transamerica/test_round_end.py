from tests.engine.transamerica.position import HANDS, Position, rail
from trunkline_engine.transamerica.actions import EndTurn
from trunkline_engine.transamerica.events import RoundEnded
from trunkline_engine.transamerica.state import Phase


def a_rival_lacks_one_rail(**options):
    """Seat 0 can lay 4,1 5,1, which joins seat 1's cities."""
    return Position(markers=("1,1", "9,2"), lines=["1,1 2,1 3,1 4,1"], **options)


def test_the_round_ends_at_once_when_the_mover_joins_five_cities():
    position = Position(markers=("1,0", "0,2"), lines=["1,0 2,0 3,0 4,0"]).play(rail("4,0 5,0"))
    assert (position.state.phase, position.waiting_on) == (Phase.SCORING, ())
    assert position.events[-1].public == RoundEnded("cities_joined", (0,), HANDS[:2])


def test_a_rail_that_joins_a_rivals_cities_ends_the_round():
    assert a_rival_lacks_one_rail().play(rail("4,1 5,1")).events[-1].public.finishers == (1,)


def test_several_players_can_finish_on_one_rail():
    lines = ["1,0 2,0 3,0 4,0 4,1 3,1 2,1 1,1", "5,0 5,1"]
    position = Position(markers=("1,0", "1,1", "9,2"), lines=lines).play(rail("4,0 5,0"))
    assert position.events[-1].public.finishers == (0, 1)


def test_a_finisher_loses_nothing_wherever_their_marker_is():
    position = a_rival_lacks_one_rail().play(rail("4,1 5,1")).score()
    assert position.state.scores[1] == 13
    assert position.state.last_round.completions[1] == ()


def test_all_cities_are_shown_when_the_round_ends():
    position = a_rival_lacks_one_rail().play(rail("4,1 5,1"))
    assert position.rules.view(position.state, None).cities == HANDS[:2]


def test_a_legal_action_after_the_rail_that_ends_the_round_is_dropped():
    alone = a_rival_lacks_one_rail().play(rail("4,1 5,1"))
    for sequel in ([rail("5,1 6,1")], [EndTurn()], [rail("5,1 6,1"), EndTurn()]):
        followed = a_rival_lacks_one_rail().play(rail("4,1 5,1"), *sequel)
        assert (followed.state, followed.events) == (alone.state, alone.events)


def test_a_bad_last_action_is_no_free_look_at_a_rivals_cities():
    probe = rail("4,1 5,1"), rail("8,0 9,0")
    would_end = a_rival_lacks_one_rail()
    would_not = a_rival_lacks_one_rail().but(hands=(HANDS[0], HANDS[2]))
    assert would_end.refusal(*probe) == would_not.refusal(*probe) == ("not_connected", 1)


def test_the_round_ends_when_the_track_supply_is_used_up():
    position = Position(track_supply=3).play(rail("0,0 1,0"), rail("1,0 2,0"))
    position.play(rail("0,1 1,1"), rail("1,1 2,1"))
    assert len(position.state.rails) == 3
    assert position.events[-1].public == RoundEnded("track_supply", (), HANDS[:2])
    assert position.score().state.last_round.points_lost == (3, 4)


def test_a_costly_rail_is_one_piece_of_the_supply():
    position = Position(markers=("7,0", "0,1"), track_supply=2).play(rail("7,0 8,0"))
    assert position.state.phase is Phase.BUILDING


def test_whoever_finishes_on_the_last_piece_loses_nothing():
    position = a_rival_lacks_one_rail(track_supply=4).play(rail("4,1 5,1"))
    assert position.events[-1].public.reason == "cities_joined"
    assert position.score().state.scores[1] == 13
