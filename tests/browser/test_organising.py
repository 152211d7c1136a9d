"""Organisers run tournaments and ladders from a phone, and players learn what they have done."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.tab import DESKTOP, SMALL_PHONE
from tests.browser.test_every_page import _FINDINGS, axe  # noqa: F401
from tests.browser.test_ladder_states import hold_still
from tests.support.client import ok
from tests.support.club import Club
from tests.support.cup import knockout, names, round_robin, swiss
from tests.support.database.ladders import skip_feed_numbers
from tests.support.live_cup import LiveCup
from tests.support.waiting import wait_for

pytestmark = pytest.mark.drill

REASON = "Reason, which everyone sees"


@pytest.fixture
def new_tab(new_tab):
    """Pairings can start between a page's hearing of them and its reading them."""

    def make(*given, **options):
        tab = new_tab(*given, **options)
        tab.allow_error("404.*/next-round")
        return tab

    return make


def with_check_in():
    start = datetime.now(UTC) + timedelta(hours=1)
    return {"starts_at": start.isoformat(), "check_in_seconds": 7200}


def unfold(tab, title):
    summary = tab.page.locator("summary", has_text=title).first
    if summary.locator("..").get_attribute("open") is None:
        tab.hit(summary)


def rule(tab, action, yes=None, reason="Because", **choices):
    tab.press(action)
    for label, choice in choices.items():
        tab.choose(label, choice)
    tab.fill(REASON, reason)
    tab.confirm(yes or action)


def chip(tab, name):
    return tab.page.locator(".chip", has_text=name)


def test_the_start_names_who_is_dropped_and_keeps_the_seeds_that_were_tapped(new_tab, stack):
    cup = LiveCup(stack, names(3), swiss(1))
    ok(cup.organiser.patch(cup.path, json=with_check_in()))
    ada, bob, cat = cup.usernames()
    wait_for(lambda: cup.view()["check_in_open"])
    tab = new_tab(cup.organiser, cup.organising_page)
    expect(tab.role("button", "Start the tournament")).to_be_disabled()
    for name in (ada, bob):
        ok(cup.do(name, "check-in"))
    tab.shows(f"Not checked in: {cat}.")

    unfold(tab, "Seeds")
    for name in (bob, ada):
        tab.hit(chip(tab, name))
    tab.press("Save seeds")
    tab.shows("Saved.")
    tab.press("Start the tournament")
    expect(tab.role("dialog")).to_contain_text(f"{cat} has not checked in, and will be dropped.")
    tab.confirm("Start")
    tab.shows(re.compile("1 of 1 tables is still playing"))
    entries = cup.organiser.pages(f"{cup.path}/members")
    assert {entry["username"]: entry["seed"] for entry in entries} == {ada: 2, bob: 1}


def test_pairings_are_changed_by_tapping_and_an_old_page_starts_none(new_tab, stack):
    cup = LiveCup(stack, names(4), swiss(2, 2), review_pairings=True).start()
    (ada, bob), (cat, dan) = cup.pairings()
    tab, old = (new_tab(cup.organiser, cup.organising_page) for _ in range(2))
    hold_still(old).press("Start now")

    tab.hit(chip(tab, bob))
    tab.hit(chip(tab, cat))
    expect(tab.role("group", "Table 1")).to_contain_text(cat)
    tab.hit(chip(tab, dan))
    tab.press("Move first")
    expect(chip(tab, dan)).to_contain_text("moves first")

    old.press("Start")
    old.shows(re.compile("The pairings have changed"))
    assert cup.rounds() == []
    tab.press("Start now")
    tab.confirm("Start")
    tab.shows("Tap a table to make a ruling.")
    assert [table["usernames"] for table in cup.tables()] == [[ada, cat], [dan, bob]]


def test_a_sealed_table_is_ruled_on_unseen_and_its_player_follows_it(new_tab, stack):
    cup = LiveCup(stack, names(6), swiss(2, 3, duplicate=True)).start()
    table = cup.tables()[0]
    ada, bob, cat = table["usernames"]
    tab, player = (
        new_tab(cup.organiser, cup.organising_page),
        new_tab(cup[ada], {"id": table["game_id"]}),
    )
    player.press("Game menu")
    expect(player.role("button", "Resign")).to_be_visible()
    expect(player.role("button", "Offer to cancel")).to_have_count(0)
    player.press("Close")
    unfold(tab, "Table 1")
    expect(tab.role("link", "Watch")).to_have_count(0)

    rule(tab, "Pause clocks", reason="Lunch")
    tab.shows("Clocks paused")
    player.shows("The clocks are paused, but you can play on. Reason: Lunch")
    banks = [seat["bank_seconds"] for seat in cup.game_at(table)["seats"]]
    rule(tab, "Add time", **{"For whom": bob})
    after = [seat["bank_seconds"] for seat in cup.game_at(table)["seats"]]
    assert [now > then for now, then in zip(after, banks, strict=True)] == [False, True, False]

    tab.press("Reseat")
    tab.role("checkbox", cat).uncheck()
    tab.fill(REASON, "Not here")
    tab.confirm("Deal again")
    tab.shows(f"Dealt without {cat}")
    player.follow("The new game")
    player.is_at(cup.tables()[0]["game_id"])

    unfold(tab, "Table 1")
    tab.press("Reseat")
    tab.role("checkbox", cat).check()
    tab.fill(REASON, "Here now")
    tab.confirm("Deal again")
    assert cup.tables()[0]["usernames"] == [ada, bob, cat]


def test_a_sealed_game_that_is_over_opens_with_the_round_and_leads_to_the_next(new_tab, stack):
    cup = LiveCup(stack, names(4), swiss(2, 2, duplicate=True)).start()
    first, second = cup.tables()
    ada, bob = first["usernames"]
    tab, player = (
        new_tab(cup.organiser, cup.organising_page),
        new_tab(cup[ada], {"id": first["game_id"]}),
    )
    unfold(tab, "Table 1")
    tab.press("Forfeit")
    tab.fill(REASON, "Absent")
    tab.hit(tab.role("dialog").get_by_role("button", name="Forfeit"))
    tab.shows("Choose a player.")
    tab.choose("Who forfeits", bob)
    tab.confirm("Forfeit")

    player.shows(re.compile(f"{bob} was ruled to forfeit"))
    player.shows(re.compile("Other tables are still playing these deals"))
    expect(player.role("link", "Tournament")).to_be_visible()
    expect(player.role("link", "Review").or_(player.role("button", "Rematch"))).to_have_count(0)
    cup.finish(second)
    expect(player.role("link", "Review")).to_be_visible()
    expect(player.role("link", "Next game")).to_be_visible()
    player.follow("Next game")
    player.is_at(cup.view(ada)["your_game_id"])


@pytest.mark.parametrize("duplicate", [False, True])
def test_a_player_whose_seat_goes_to_a_substitute_is_told_why(new_tab, stack, duplicate):
    cup = LiveCup(stack, names(5), swiss(2, 2, duplicate=duplicate), max_players=4).start()
    table, spare = cup.tables()[0], cup.usernames()[-1]
    ada = table["usernames"][0]
    tab, player = (
        new_tab(cup.organiser, cup.organising_page),
        new_tab(cup[ada], {"id": table["game_id"]}),
    )
    player.allow_error("40[34]")
    choices = {"Who goes": ada, "Who takes their place": spare}
    rule(tab, "Substitute a player", "Substitute", "Taken ill", **choices)
    player.shows(re.compile("given your seat to a substitute. Reason: Taken ill"))
    assert cup.view(spare)["your_game_id"] == table["game_id"]
    player.visit("/inbox")
    player.shows("The organiser brought in a substitute. Reason: Taken ill")


def test_a_result_is_corrected_unless_later_games_were_built_on_it(new_tab, stack):
    cup = LiveCup(stack, names(6), knockout(3)).start()
    table = cup.tables()[0]
    winner, second, third = sorted(table["usernames"])
    cup.play_round()
    wait_for(lambda: len(cup.rounds()) == 2)
    tab = new_tab(cup.organiser, cup.organising_page)
    tab.allow_error("409")
    unfold(tab, "Round 1")
    tab.hit(tab.role("button", "Correct").first)
    tab.choose(winner, "2nd")
    tab.choose(second, "1st")
    tab.fill(REASON, "Misread")
    tab.hit(tab.role("dialog").get_by_role("button", name="Correct"))
    tab.shows(re.compile(f"too late for this correction.*{winner}, {second}"))

    for name, place in ((winner, "1st"), (second, "3rd"), (third, "2nd")):
        tab.choose(name, place)
    tab.confirm("Correct")
    tab.shows("Corrected: Misread")
    player = new_tab(cup[third], {"id": table["game_id"]})
    expect(player.page.get_by_role("row", name="You")).to_contain_text("2nd")


def test_a_deadline_is_set_for_the_round_that_was_shown_and_no_other(new_tab, stack):
    cup = LiveCup(stack, names(2), swiss(2, 2)).start()
    tab = hold_still(new_tab(cup.organiser, cup.organising_page))
    tab.press("Set a deadline")
    tab.fill("From now", 2)
    cup.play_round()
    wait_for(lambda: len(cup.rounds()) == 2)
    tab.press("Set the deadline")
    tab.shows(re.compile("The tournament has moved on"))
    assert cup.view()["progress"]["round_deadline"] is None

    tab.press("Go back")
    tab.press("Set a deadline")
    tab.fill("From now", 2)
    tab.confirm("Set the deadline")
    tab.shows(re.compile("Games end on their scores on"))


def test_a_final_has_that_name_for_its_organiser_too(new_tab, stack):
    cup = LiveCup(stack, "abc", swiss(1, advance=2), knockout(2), review_pairings=True).start()
    cup.order("next-round/start")
    wait_for(cup.rounds)
    cup.play_round()
    tab = new_tab(cup.organiser, cup.organising_page)
    tab.shows("Final: pairings")
    tab.press("Start now")
    tab.confirm("Start")
    expect(tab.role("heading", "Final")).to_have_text("Final")


def test_a_leagues_tables_name_their_divisions_and_a_newcomer_is_marked(new_tab, stack):
    settings = {"league": {}, "review_pairings": True}
    cup = LiveCup(stack, "abcd", round_robin(group_size=2), **settings).start()
    tab = new_tab(cup.organiser, cup.organising_page)
    expect(tab.role("group", "Table 2")).to_contain_text("Division 2")
    cup.order("next-round/start")
    tab.shows("Table 2 · Division 2")
    cup.join("e")
    unseated = tab.page.locator(".entrant", has_text="Not seated yet")
    expect(unseated).to_have_count(1)
    expect(unseated).to_contain_text(cup["e"].username)


def test_a_co_organiser_runs_a_ladder_and_its_members_read_why(new_tab, stack):
    club = Club(stack, "abc", table_size=2, max_games=1, review_pairings=True, paused=True)
    path, helper = f"/ladders/{club.id}", stack.member()
    owner = new_tab(club.organiser, f"{path}/organise")
    owner.fill("Name a co-organiser", helper.username)
    owner.press("Appoint")
    expect(owner.role("button", f"Drop {helper.username}")).to_be_visible()
    club.change(paused=False)

    tab = new_tab(helper, "/inbox")
    tab.hit(tab.text("The next pairings are ready"))
    tab.press("Start now")
    tab.confirm("Start")
    expect(tab.role("button", "Hand over").or_(tab.role("button", "Appoint"))).to_have_count(0)
    unfold(tab, "Waiting for")
    (game,) = helper.pages("/v1/games", ladder_id=club.id)
    going, staying = (seat["username"] for seat in game["seats"])
    (spare,) = (one for one in club.members.values() if one.username not in (going, staying))
    tab.press("Substitute")
    tab.choose("Who goes", going)
    tab.fill("The member who takes their seat", spare.username)
    tab.fill(REASON, "Called away")
    tab.confirm("Substitute")
    spare.resign(game)
    wait_for(lambda: helper.pages(f"{club.path}/results"))
    tab.fill("It goes to every member's inbox, and anyone can read it", "Room 2, please")
    tab.press("Send to all")
    rule(tab, "Correct", reason="A draw was agreed", **{spare.username: "1st"})

    member = new_tab(spare, path)
    member.shows("Room 2, please")
    member.shows(re.compile("Corrected: A draw was agreed"))
    unfold(member, "Earlier messages and rulings")
    member.shows("Called away")
    tab.press("Step down")
    tab.confirm("Step down")
    expect(tab.role("link", "Organise")).to_have_count(0)


def test_a_ladder_with_a_long_feed_reads_only_its_end(new_tab, stack):
    club = Club(stack)
    for text in ("Long ago", "Just now"):
        skip_feed_numbers(stack, club.id, 2700)
        ok(club.organiser.post(f"{club.path}/announcements", json={"text": text}), 204)
    tab = new_tab(None, f"/ladders/{club.id}")
    tab.shows("Just now")
    expect(tab.text("Long ago")).to_have_count(0)


def test_a_tournament_is_given_a_webhook_and_handed_to_one_who_cancels_it(new_tab, stack, receiver):
    cup = LiveCup(stack, names(2), swiss(1))
    ada, bob = cup.usernames()
    tab = new_tab(cup.organiser, cup.organising_page)
    tab.press(f"Remove {bob}")
    tab.confirm("Remove")
    unfold(tab, "Post to a chat")
    tab.fill("Webhook address", receiver.url)
    tab.press("Add")
    tab.press("Done")
    assert [one["tournament_id"] for one in cup.organiser.pages("/v1/me/channels")] == [cup.id]
    unfold(tab, "Hand over or cancel")
    tab.press("Hand over")
    tab.fill("To this member", ada)
    tab.confirm("Hand over")

    heir = new_tab(cup[ada], cup.organising_page)
    unfold(heir, "Hand over or cancel")
    heir.press("Cancel the tournament")
    heir.confirm("Cancel the tournament")
    heir.shows("No more games start.")
    assert cup.statuses() == {ada: "active"}


def test_the_inbox_calls_a_player_to_act_only_while_they_can(new_tab, stack):
    cup = LiveCup(stack, "", swiss(1), access="invitation")
    ada = cup["a"].username
    tab = new_tab(cup[ada], "/inbox")
    cup.order("invitations", username=ada)
    tab.shows("You are invited to this tournament")
    tab.shows("Cup: You are invited to this tournament")
    cup.join(ada)
    ok(cup.organiser.patch(cup.path, json=with_check_in()))
    tab.shows("Check in now, or lose your place")
    ok(cup.do(ada, "check-in"))
    cup.order("announcements", text="Room 2, please")
    tab.shows("Cup: The organiser writes: Room 2, please")
    tab.shows("The organiser writes: Room 2, please")
    expect(tab.page.locator(".row .call")).to_have_count(0)


@pytest.mark.parametrize(("screen", "scheme"), [(SMALL_PHONE, "light"), (DESKTOP, "dark")])
def test_each_state_passes_axe_and_fits_its_screen(new_tab, stack, axe, screen, scheme):  # noqa: F811
    settings = {"name": "W" * 100, "review_pairings": True, "max_players": 6}
    cup = LiveCup(stack, ["W" * 20 + letter for letter in "abcdefg"], swiss(2, 3), **settings)
    tab = new_tab(cup.organiser, cup.organising_page, screen=screen, color_scheme=scheme)
    tab.page.evaluate(axe)

    def check():
        assert tab.page.evaluate(_FINDINGS) == []

    for title in ("Seeds", "Co-organisers", "Post to a chat", "Hand over or cancel"):
        unfold(tab, title)
    check()
    cup.start()
    tab.hit(tab.role("group", "Table 1").get_by_role("button").last)
    check()
    cup.order("next-round/start")
    wait_for(cup.rounds)
    cup.rule(cup.tables()[0], "clocks", "W" * 200, paused=True)
    tab.shows("Clocks paused")
    unfold(tab, "Clocks paused")
    check()
    for action in ("Add time", "Forfeit", "Reseat", "Substitute a player"):
        tab.press(action)
        check()
        tab.press("Go back")
    cup.play_round()
    tab.shows("Round 2: pairings")
    unfold(tab, "Round 1")
    tab.hit(tab.role("button", "Correct").first)
    check()
