from tests.support.client import HOUR, MINUTE, by_seat, clock, ok
from tests.support.cup import Cup, swiss
from tests.support.taking_back import ask, take_turn


def test_the_place_that_a_substitution_frees_goes_to_the_waiting_list(bench):
    cup = Cup(bench, "ab", swiss(2), max_players=3).start()
    cup.join("c"), cup.join("d")
    cup.order("substitutions", username="a", substitute="c", reason="Ill")
    assert cup.statuses()["d"] == "active"


def test_a_house_bot_can_be_added_after_another_was_replaced(bench):
    cup = Cup(bench, "a", swiss(2), review_pairings=True)
    first = cup.order("bots", level="easy")
    cup.order("start")
    cup.join("z")
    cup.order("substitutions", username=first["username"], substitute="z", reason="A person")
    assert cup.order("bots", level="easy")["username"] != first["username"]


def test_a_substitute_is_told_that_it_is_their_turn(bench):
    cup = Cup(bench, "abyz", swiss(1), max_players=2).start()
    for old, new in zip(cup.tables()[0]["usernames"], "yz", strict=True):
        cup.order("substitutions", username=old, substitute=new, reason="Ill")
    assert ["your_turn" in cup[name].told() for name in "yz"] == [True, False]


def test_a_take_back_takes_away_neither_added_time_nor_a_substitutes_clock(bench):
    settings = {"clock": clock(10 * MINUTE), "allow_take_backs": True, "max_players": 2}
    cup = Cup(bench, "abz", swiss(1), **settings).start()
    (table,) = cup.tables()
    (mover, rival), game = table["usernames"], {"id": table["game_id"]}

    def bank_after_taking_back(asker):
        ok(ask(cup[asker], game))
        return by_seat(ok(ask(cup[rival], game)), "bank_seconds")[0]

    bench.wait(4 * MINUTE)
    take_turn(cup[mover], game)
    cup.rule(table, "time", seconds=HOUR)
    assert bank_after_taking_back(mover) == 66 * MINUTE
    bench.wait(HOUR)
    take_turn(cup[mover], game)
    cup.order("substitutions", username=mover, substitute="z", reason="Ill")
    assert bank_after_taking_back("z") == 10 * MINUTE
