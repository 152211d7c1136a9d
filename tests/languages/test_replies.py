"""The language of a reply, and the codes by which an app can word one itself."""

import inspect

import pytest
from marshmallow import fields

from tests.support.client import BOT, DAY, ME, ok, problem, seat_all
from trunkline_api.http.library_faults import as_fault
from trunkline_core.base import refusals
from trunkline_core.base.languages.catalogue import PSEUDO
from trunkline_core.base.languages.wording import say
from trunkline_engine.words import Words

LONG = {"Accept-Language": PSEUDO}


def is_translated(text):
    return "«" in text


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("de", "de"),
        ("DE-at", "de"),
        ("fr_CA", "fr"),
        ("de-AT, en;q=0.9", "de"),
        ("en;q=0.4, es-419;q=0.8, ja", "es"),
        ("de;q=0, de-CH, fr;q=0.1", "fr"),
        ("en-GB, de;q=0.9", "en"),
        ("ja, *;q=0.5, de;q=0.1", "en"),
        ("dex, ;q=x,,../de", "en"),
        ("", "en"),
    ],
)
def test_a_request_chooses_its_language(bench, header, language):
    reply = bench.watcher().get("/v1/phrases", headers={"Accept-Language": header})
    assert reply.headers["Content-Language"] == language
    assert "Accept-Language" in reply.headers["Vary"]
    assert say(Words("Good luck!"), language) in reply.text


def test_an_accounts_choice_comes_before_the_requests_on_every_kind_of_route(bench):
    ada, french = bench.member(), {"Accept-Language": "fr"}
    assert ok(ada.patch("/v1/me", json={"language": " de-AT"}))["language"] == "de"
    assert ok(ada.patch("/v1/me", json={}))["language"] == "de"
    assert ok(ada.get("/v1/me/export"))["account"]["language"] == "de"
    for path in ("/v1/phrases", "/v1/nothing", "/v1/me?unknown=1"):
        assert ada.get(path, headers=french).headers["Content-Language"] == "de"
    assert ok(ada.patch("/v1/me", json={"language": None}))["language"] is None
    assert ada.get("/v1/phrases", headers=french).headers["Content-Language"] == "fr"
    refusal = problem(ada.patch("/v1/me", json={"language": "ja"}), 422, "validation_failed")
    choices = {"choices": ["en", "de", "fr", "es"]}
    assert refusal["faults"] == {"language": {"code": "not_one_of", "parameters": choices}}


def test_every_kind_of_problem_is_translated_but_for_its_codes(bench):
    ada = bench.member()
    game = ada.create(ME, BOT)
    bench.settle()
    game, json = ada.fetch(game), {"Content-Type": "application/json"}
    for ask in (
        lambda: ada.get("/v1/nothing"),
        lambda: ada.put("/v1/titles"),
        lambda: ada.get("/v1/admin/reports"),
        lambda: ada.post("/v1/games", content="{", headers=json),
        lambda: ada.post("/v1/games", content="{}"),
        lambda: ada.try_create(7, {"kind": None}, title="chess", colour="red"),
        lambda: ada.try_create(ME, BOT, options={"barrier": 3, "max_rounds": 0, "x": 1}),
        lambda: ada.move(game, [{"type": "place_marker", "point": 4}]),
        lambda: ada.move(game, [{"type": "place_marker", "point": "99,99"}]),
        lambda: ada.move(game | {"version": 999}, game["legal_actions"][:1]),
        lambda: ada.set_email("ada at example.org"),
    ):
        ada.headers.pop("Accept-Language", None)
        english = ask().json()
        ada.headers.update(LONG)
        other = ask().json()
        texts = [other["title"], other["detail"], *(w for (w,) in other.get("errors", {}).values())]
        assert all(map(is_translated, texts)), other
        words = {"title": "", "detail": "", "errors": list(english.get("errors", ()))}
        assert other | words == english | words
        assert "invalid" not in [fault["code"] for fault in other.get("faults", {}).values()]


def test_a_problem_carries_what_its_sentence_is_made_from(bench):
    ada = bench.member()
    game = ada.create(ME, BOT)
    refusal = problem(ada.get(f"/v1/games/{game['id']}/record"), 409, "game_not_finished")
    assert refusal["variant"] == "record"
    refusal = problem(ada.get(f"/v1/games/{game['id']}/versions/99"), 404, "not_found")
    assert (refusal["variant"], refusal["parameters"]) == ("version", {"last": game["version"]})


def test_titles_options_and_headings_are_translated(bench):
    watcher = bench.watcher()
    for title in ok(watcher.get("/v1/titles", headers=LONG))["items"]:
        assert is_translated(title["description"])
        for option in title["options"]:
            texts = (option["label"], option["description"], *option["choice_labels"].values())
            assert all(map(is_translated, texts))
    headings = ok(watcher.get("/v1/notification-options", headers=LONG))["types"]
    assert all(map(is_translated, headings.values()))


def test_a_set_phrase_is_read_in_each_players_own_language(bench):
    ada, bob = bench.member(), bench.member()
    game = seat_all([ada, bob])
    ok(ada.patch("/v1/me", json={"language": "fr"}))
    for said in ({"phrase": "good_luck"}, {"text": "Good luck!"}):
        ok(ada.do(game, "messages", json=said), 201)
    read = ok(bob.get(f"/v1/games/{game['id']}/messages", headers={"Accept-Language": "de"}))
    assert [message["text"] for message in read["items"]] == ["Viel Glück!", "Good luck!"]


def test_a_sanction_is_worded_for_its_reader_and_not_for_its_moderator(bench):
    ada, moderator = bench.member(), bench.member().made_moderator(bench)
    ok(moderator.patch("/v1/me", json={"language": "fr"}))
    ok(moderator.sanction(ada, "mute", message="Be {until} kind", seconds=DAY), 204)
    english, other = (
        ok(ada.get("/v1/me/notifications", headers=headers))["items"][-1]["text"]
        for headers in ({}, LONG)
    )
    assert english.startswith("You are muted until 20")
    assert other.count("«") == 3
    assert "Be {until} kind" in other


def test_each_of_marshmallows_complaints_has_a_code():
    used = (fields.Boolean, fields.Dict, fields.Float, fields.Integer, fields.List, fields.Nested)
    for kind in (*used, fields.String, fields.Field):
        for name, complaint in kind.default_error_messages.items():
            assert name == "validator_failed" or as_fault(complaint).code != "invalid", complaint


@pytest.mark.slow
def test_the_document_lists_the_code_of_every_refusal_rule_and_fault(bench):
    schemas = ok(bench.watcher().get("/openapi.json"))["components"]["schemas"]

    def listed(schema, field):
        return set(schemas[schema]["properties"][field]["x-extensible-enum"])

    for _, kind in inspect.getmembers(refusals, lambda found: hasattr(found, "kind")):
        for why in refusals.SENTENCES[kind.kind]:
            if (kind is refusals.NotAdmitted) == why.startswith(refusals.NotAdmitted.CODES):
                refusal = kind.__new__(kind)
                refusal.why = why
                assert refusal.code in listed("Problem", "code")
                assert refusal.variant in listed("Problem", "variant") | {None}
    assert listed("Problem", "code") >= {"illegal_action", "too_large", "validation_failed"}
    assert listed("Problem", "rule") >= {"not_connected", "not_your_turn", "route_taken"}
    assert listed("Plan", "rule") - listed("Problem", "rule") == {"password_changed"}
    assert listed("FieldFault", "code") >= {"missing", "not_one_of", "username_taken"}
