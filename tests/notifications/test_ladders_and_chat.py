import json
import re

import pytest
from standardwebhooks import Webhook

from tests.support.client import DAY, ME, ok, problem
from tests.support.club import Club
from trunkline_core.base.limits import Limits
from trunkline_core.ladders.model.events import LADDER_FACT_TYPES

NASTY = "@everyone <@&1> <!channel> **b** [x](https://a.invalid) \\_ `c` ||s|| :wave: & \u202eup"


def bodies(receiver):
    return [json.loads(request.body) for request in receiver.received]


@pytest.mark.slow
def test_a_ladders_feed_is_delivered_whole_as_data_and_in_words(open_bench, receiver):
    club = Club(open_bench, "ab", format="challenge", seasons={"length_seconds": DAY})
    before, organiser = len(club.feed()), club.organiser
    secret = ok(organiser.register(receiver.url, ladder_id=club.id), 201)["secret"]
    ok(organiser.register(f"{receiver.url}/chat", ladder_id=club.id, format="slack"), 201)
    club.members["c"] = open_bench.member("Cy")
    ok(club.join("c"))
    club.change(reach=2)
    won, dropped = club.finish(ok(club.challenge("c", "b"), 201), *"cb"), club.set_game(*"ac")
    for name in "ac":
        ok(club[name].do(dropped, "cancel"))
    open_bench.settle()
    for verb in ("pause", "join", "leave"):
        ok(club.do("a", verb))
    ok(organiser.post(f"{club.path}/seasons/1/close"), 204)
    open_bench.settle()
    ranks = {seat["username"]: 1 for seat in won["seats"]}
    correction = {"ranks": ranks, "reason": "A draw"}
    ok(organiser.post(f"{club.path}/results/{won['id']}/correct", json=correction), 204)
    ok(organiser.post(f"{club.path}/announcements", json={"text": "Well played"}), 204)
    ok(club.annul(won))
    club["b"].create(ME, organiser.invite)
    ok(organiser.delete(club.path), 204)
    open_bench.settle()

    as_data = [request for request in receiver.received if request.path == "/hook"]
    feed = club.feed()[before:]
    (counted,) = (entry for entry in feed if entry["type"] == "result_counted")
    del counted["data"]["annulled_reason"]  # It was sent before the annulment.
    assert [Webhook(secret).verify(r.body, r.headers)["data"] for r in as_data] == feed
    assert {entry["type"] for entry in feed} == {fact.type for fact in LADDER_FACT_TYPES}
    lines = [body["text"] for body in bodies(receiver) if "text" in body]
    assert (len(lines), [line for line in lines if "_" in line]) == (len(feed), [])
    assert f"Club: A game is over. 1. Cy, 2. {club['b'].username}" in lines


@pytest.mark.slow
def test_only_its_organiser_gives_a_ladder_channels_and_only_so_many(open_bench, receiver):
    club = Club(open_bench, "a")
    for stranger in (club["a"], open_bench.tool_of(club.organiser, "play")):
        problem(stranger.register(receiver.url, ladder_id=club.id), 403, "forbidden")
    tool = open_bench.tool_of(club.organiser, "organise")
    problem(tool.register(receiver.url), 403, "forbidden")
    ok(tool.register(receiver.url, ladder_id=club.id, types=["your_turn"]), 422)
    for number in range(Limits().max_channels_of_a_ladder):
        ok(tool.register(f"{receiver.url}/{number}", ladder_id=club.id), 201)
    problem(tool.register(receiver.url, ladder_id=club.id), 409, "too_many_channels")


def nasty_news(bench, receiver, chat):
    club = Club(bench, name=NASTY)
    ok(club.organiser.register(receiver.url, ladder_id=club.id, format=chat), 201)
    ok(bench.member("__a__").post(f"{club.path}/join"))
    bench.settle()
    (body,) = bodies(receiver)
    return body, f"{NASTY}: __a__ has joined.".replace("\u202e", "")


@pytest.mark.slow
def test_players_text_cannot_ping_or_mark_up_in_discord(open_bench, receiver):
    body, meant = nasty_news(open_bench, receiver, "discord")
    assert body["allowed_mentions"] == {"parse": []}
    assert re.sub(r"\\(.)", r"\1", body["content"]) == meant
    assert re.fullmatch("[A-Za-z0-9 ]*", re.sub(r"\\.", "", body["content"]))


@pytest.mark.slow
def test_players_text_cannot_ping_or_mark_up_in_slack(open_bench, receiver):
    body, meant = nasty_news(open_bench, receiver, "slack")
    escaped = meant.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    (block,) = body["blocks"]
    assert block["text"] == {"type": "plain_text", "text": escaped, "emoji": False}
    assert (body["text"], body["mrkdwn"]) == (escaped, False)


@pytest.mark.parametrize(
    ("host", "expected"),
    [("discord.com", "discord"), ("hooks.slack.com", "slack"), ("discord.com.invalid", "standard")],
)
def test_the_format_follows_the_address_unless_it_is_given(bench, host, expected):
    # A bench has no worker, so nothing is sent there.
    assert ok(bench.guest().register(f"https://{host}/hook"), 201)["format"] == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("chat", "field", "most"), [("slack", "text", 3000), ("discord", "content", 2000)]
)
def test_the_longest_line_fits_and_a_refused_one_blocks_nothing(
    open_bench, receiver, chat, field, most
):
    club = Club(open_bench, "ab", format="challenge", name="&" * 100)
    game = club.finish(club.set_game(*"ab"), *"ab")
    open_bench.settle()
    ok(club.organiser.register(receiver.url, ladder_id=club.id, format=chat), 201)
    receiver.status = 400
    ok(club.annul(game, reason="&" * 500))
    open_bench.settle()
    (body,) = bodies(receiver)
    assert (len(body[field]) <= most, body[field][-1]) == (True, "…")
