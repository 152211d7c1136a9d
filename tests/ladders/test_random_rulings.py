"""Rulings in any order leave a ladder as `trunkline verify` works it out."""

import random

import pytest

from tests.support.client import DAY
from tests.support.club import Club

NAMES = "abcde"
FORMATS = {
    "challenge": {"format": "challenge", "rematch_wait_seconds": 0},
    "rated": {"table_size": 3, "review_pairings": True},
}


def any_request(club, chance):
    name, other = chance.sample(NAMES, 2)
    verb = chance.choice(["join", "join", "leave", "pause"])
    deeds = [
        lambda: club.do(name, verb, **{"json": {}} if verb == "join" else {}),
        lambda: club.challenge(name, other),
        lambda: club.try_set_game(*chance.sample(NAMES, club.view()["table_size"])),
        lambda: club.organiser.post(f"{club.path}/next-round/start", json={}),
    ]
    games = club.organiser.pages("/v1/games", ladder_id=club.id)[:4]
    if not games or chance.random() < 0.4:
        return chance.choice(deeds)()
    game = chance.choice(games)
    path, seated = f"games/{game['id']}", [seat["username"] for seat in game["seats"]]
    chance.shuffle(seated)
    rulings = {
        f"{path}/end": {},
        f"{path}/forfeit": {"username": seated[0]},
        f"{path}/reseat": {"usernames": seated[:2]},
        f"{path}/substitute": {"username": seated[0], "substitute": club[name].username},
        f"results/{game['id']}/correct": {"ranks": {one: chance.randint(1, 3) for one in seated}},
        f"results/{game['id']}/annul": {},
    }
    address, body = chance.choice(list(rulings.items()))
    return club.organiser.post(f"{club.path}/{address}", json=body | {"reason": "Because"})


@pytest.mark.drill
@pytest.mark.parametrize("its_format", FORMATS)
def test_no_request_or_job_fails_and_the_audit_finds_nothing(bench, its_format):
    club, chance = Club(bench, NAMES, **FORMATS[its_format]), random.Random(its_format)
    for _ in range(120):
        reply = any_request(club, chance)
        print(reply.request.url.path, reply.request.content, reply)
        assert reply.status_code < 500
        if chance.random() < 0.7:
            bench.wait(DAY if chance.random() < 0.1 else 0)
            club.check_audit()
