"""An old copy of a game, and the events since, give the fresh copy."""

import random

import pytest

from examples.in_step import apply
from tests.support.client import BOT, DAY, HOUR, ME, OPEN, clock, good_turn, ok
from tests.support.database.clocks import run_out_clocks
from trunkline_core.transactions.job_kinds import CheckClocks
from trunkline_worker.tasks import perform

pytestmark = pytest.mark.drill

NEED_A_FETCH = ("legal_actions", "can_take_back", "updated_at", "join_url")
BY_HAND = {"completion": "manual", "track_supply": 20, "starting_points": 50, "max_rounds": 3}


class Copies:
    """Each reader's copy, which is fetched only once."""

    def __init__(self, readers, game):
        self._copies = {reader: reader.fetch(game) for reader in readers}
        self._board = ok(readers[0].get(game["map_url"]))
        self.seen = set()

    def check(self):
        for reader, copy in self._copies.items():
            query = {"after": copy["last_event_seq"], "limit": 1000}
            for event in ok(reader.get(f"/v1/games/{copy['id']}/events", params=query))["items"]:
                apply(copy, event, self._board)
                self.seen.add(event["type"])
            fresh = reader.fetch(copy)
            assert copy | {name: fresh[name] for name in NEED_A_FETCH} == fresh


@pytest.mark.parametrize(
    ("setup", "must_see"),
    [
        ({"options": BY_HAND}, {"completion_rail_placed", "completion_handed_over", "turn_ended"}),
        ({"preset": "published", "options": {"confirm_rounds": False, "max_rounds": 2}}, set()),
        ({"title": "first-journey"}, {"tickets_kept", "deck_refilled", "ticket_replaced"}),
        (
            {"title": "first-journey", "preset": "published"},
            {"tickets_swapped", "ticket_completed"},
        ),
    ],
    ids=["by hand", "published rails", "standard routes", "published routes"],
)
def test_through_a_whole_game_for_a_player_and_a_watcher(bench, setup, must_see):
    rng, ada, bob = random.Random(2), bench.guest(), bench.guest()
    game = ada.create(ME, OPEN, BOT, **setup, seed="in step")
    copies = Copies([ada, bench.watcher()], game)
    ok(bob.join(game))
    while not game["result"]:
        copies.check()
        if not game["waiting_on"] or 2 in game["waiting_on"]:
            bench.run_jobs()
        else:
            game = (ada, bob)[game["waiting_on"][0]].fetch(game)
            offers = game["legal_actions"]
            dawdling = [offer for offer in offers if offer["type"] in ("end_turn", "draw_cards")]
            aimless = [rng.choice(rng.choice([offers, offers[-1:], *[dawdling or offers] * 3]))]
            ok(
                (ada, bob)[game["you"]].move(
                    game, aimless if rng.random() < 0.7 else good_turn(game)
                )
            )
        game = ada.fetch(game)
    copies.check()
    assert copies.seen >= must_see


@pytest.mark.parametrize("title", ["transamerica", "first-journey"])
@pytest.mark.parametrize("ending", ["resign", "cancel"])
def test_through_all_that_can_happen_at_a_table(bench, title, ending):
    ada, bob, cy, late = (bench.guest() for _ in range(4))
    game = ada.create(ME, late.invite, OPEN, title=title, clock=clock(DAY, HOUR), seed="in step")
    copies = Copies([ada, bench.watcher()], game)

    def take_a_turn():
        for player in (ada, bob, cy):
            if (own := player.fetch(game))["legal_actions"]:
                return player.move(own, own["legal_actions"][:1])
        raise AssertionError("nobody is to move")

    for happening in (
        lambda: late.do(game, "decline"),
        lambda: bob.join(game),
        lambda: bob.put("/v1/me/vacation", json={"seconds": DAY}),
        lambda: cy.join(game),
        lambda: bob.delete("/v1/me/vacation"),
        lambda: cy.do(game, "cancel"),
        lambda: cy.do(game, "messages", json={"text": "Hello"}),
        *[take_a_turn] * 4,
        lambda: cy.do(game, "resign"),
        lambda: bob.do(game, ending),
        lambda: ada.do(game, "cancel"),
        lambda: bob.do(game, "rematch"),
    ):
        happening()
        copies.check()
        bench.settle()
        copies.check()
    assert copies.seen >= {"seat_declined", "vacation_changed", "cancel_lapsed", "rematch_offered"}


def test_through_guests_signing_in(bench):
    host, other, bob = bench.guest(), bench.guest(), bench.guest()
    game = host.create(ME, OPEN, OPEN)
    ok(other.join(game))
    ok(bob.join(game))
    copies = Copies([bob, bench.watcher()], game)
    for guest in (other, host):
        token = guest.headers["Authorization"].removeprefix("Bearer ")
        ok(bench.watcher().sign_in(bench.member().username, guest_token=token), 201)
        copies.check()
    assert copies.seen == {"seat_moved"}


def test_through_time_outs(bench):
    ada, bob = bench.guest(), bench.guest()
    game = ok(bob.join(ada.create(ME, OPEN, BOT, clock=clock(HOUR))))
    copies = Copies([ada, bench.watcher()], game)
    while not ada.fetch(game)["result"]:
        # Moving play time would shift deadlines with no event, as only an outage does.
        run_out_clocks(bench)
        perform(bench.backend, CheckClocks(game["id"]))
        copies.check()
        bench.settle()
        copies.check()
    assert copies.seen >= {"timed_out", "forfeited"}
