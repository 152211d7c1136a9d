"""A refused field has a code, by which a client can word it in its own language and units."""

from unittest.mock import ANY

import pytest

from tests.support.client import DAY, ME, PASSWORD, problem
from tests.support.club import Club


def faults(reply):
    body = problem(reply, 422, "validation_failed")
    assert body["faults"].keys() == body["errors"].keys()
    return body["faults"]


def codes(reply):
    return {field: fault["code"] for field, fault in faults(reply).items()}


def test_a_fault_comes_with_its_bounds(bench):
    club = Club(bench)
    changes = {"name": "", "description": "\a", "seasons": {"length_seconds": 5000 * DAY}, "x": 1}
    assert faults(club.organiser.patch(club.path, json=changes)) == {
        "name": {"code": "wrong_length", "minimum": 1, "maximum": 100},
        "description": {"code": "control_character", "parameters": {"character": "U+0007"}},
        "seasons.length_seconds": {"code": "out_of_range", "minimum": 60, "maximum": 1100 * DAY},
        "x": {"code": "unknown_field", "parameters": {"fields": ANY}},
    }
    assert faults(club.organiser.new_token()) == {"scopes": {"code": "wrong_length", "minimum": 1}}


@pytest.mark.parametrize(
    ("username", "code"),
    [
        ("a@b", "not_a_name"),
        ("", "wrong_length"),
        ("guest-1", "guest_name"),
        ("ADA", "username_taken"),
    ],
)
def test_signing_up_finds_every_fault_at_once(bench, username, code):
    bench.member("ada")
    body = {"username": username, "password": "short", "email": "nowhere"}
    expected = {"username": code, "password": "wrong_length", "email": "not_an_email"}
    assert codes(bench.watcher().post("/v1/accounts", json=body)) == expected
    assert codes(bench.guest().post("/v1/me/upgrade", json=body)) == expected


def test_a_free_name_is_no_fault(bench):
    body = {"username": "ada", "password": PASSWORD, "email": "nowhere"}
    assert codes(bench.watcher().post("/v1/accounts", json=body)) == {"email": "not_an_email"}


def test_every_wrong_name_at_a_table_is_found_at_once(bench):
    club = Club(bench, "a", table_size=3, paused=True)
    names = ["nobody", club["a"].username, club["a"].username]
    reply = club.organiser.post(f"{club.path}/games", json={"usernames": names})
    assert codes(reply) == {"usernames.0": "no_such_member", "usernames.2": "named_twice"}
    reply = club["a"].try_create(ME, {"kind": "invite", "username": "nobody"}, club["a"].invite)
    assert codes(reply) == {
        "seats.1.username": "no_such_account",
        "seats.2.username": "named_twice",
    }
