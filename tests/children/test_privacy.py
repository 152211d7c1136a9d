"""Choosing who may invite you, and switching chat off."""

import pytest

from tests.support.classroom import fault_codes, heard, say, try_invite
from tests.support.client import ME, PASSWORD, ok, problem, seat_all
from tests.support.club import Club
from tests.support.database.circles import make_group


def choose(member, **choices):
    return ok(member.patch("/v1/me/privacy", json=choices))


def chat_of(member, game):
    seen = member.fetch(game)
    return seen["chat"], seen["chat_off_by"]


@pytest.mark.parametrize(("choice", "welcome"), [("anyone", 2), ("groups", 1), ("nobody", 0)])
def test_the_choice_covers_tables_rematches_and_competitions(bench, choice, welcome):
    ada, friend, stranger = (bench.member() for _ in range(3))
    make_group(bench, friend, ada)
    choose(ada, invitations=choice)
    for rank, inviter in enumerate((friend, stranger)):
        played = ada.resign(seat_all([inviter, ada]))
        table = inviter.try_create(ME, ada.invite)
        ladder, rematch = (
            try_invite(Club(bench, organiser=inviter), ada),
            inviter.do(played, "rematch"),
        )
        if rank < welcome:
            assert [reply.status_code for reply in (table, ladder, rematch)] == [201, 201, 200]
        else:
            assert fault_codes(table) == fault_codes(ladder) == ["takes_no_invitations"]
            problem(rematch, 403, "forbidden")


def test_one_who_takes_no_invitations_can_still_offer_a_rematch(bench):
    ada, bob = bench.member(), bench.member()
    choose(ada, invitations="nobody")
    ok(ada.do(ada.resign(seat_all([ada, bob])), "rematch"))


def test_one_who_switches_chat_off_sends_and_hears_nothing(bench):
    ada, bob = bench.member(), bench.member()
    game = seat_all([ada, bob])
    assert choose(ada, chat=False)["invitations"] == "anyone"
    assert (chat_of(ada, game), chat_of(bob, game)) == (("off", "you"), ("free", None))
    problem(say(ada, game, phrase="hello"), 409, "chat_off")
    ok(say(bob, game, phrase="hello"), 201)
    assert (heard(ada, game), "message_sent" in ada.told()) == ([], False)
    choose(ada, chat=True)
    assert heard(ada, game) == ["Hello!"]


def test_a_table_without_chat_has_a_rematch_without(bench):
    ada, bob = bench.member(), bench.member()
    game = seat_all([ada, bob], chat=False)
    rematch = ok(ada.do(ada.resign(game), "rematch"))
    for table in (game, rematch):
        assert (table["chat"], table["chat_off_by"]) == ("off", "table")
        problem(say(ada, table, text="Hello"), 409, "chat_off")


def test_an_organiser_or_the_host_switches_chat_off_in_running_games(bench):
    club = Club(bench, "ab", paused=True)
    game = club.set_game("a", "b")
    for switch, who in ((club.change, "competition"), (bench.set_site, "host")):
        switch(chat=False)
        assert chat_of(club["a"], game) == ("off", who)
        problem(say(club["a"], game, text="Hello"), 409, "chat_off")
        switch(chat=True)
        ok(say(club["a"], game, text="Hello"), 201)


def test_a_guests_choices_follow_them_and_are_in_the_export(bench):
    guest, ada = bench.guest(), bench.member()
    chosen = choose(guest, invitations="nobody", chat=False)
    token = guest.headers["Authorization"].split()[1]
    ok(bench.watcher().sign_in(ada.username, PASSWORD, guest_token=token), 201)
    assert ok(ada.get("/v1/me/export"))["privacy"] == chosen
