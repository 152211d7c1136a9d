"""Setting a tournament up, playing in it and following it, on a phone."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.tab import SMALL_PHONE
from tests.support.client import HOUR, MINUTE, ok, unique
from tests.support.cup import knockout, round_robin, swiss
from tests.support.live_cup import LiveCup
from tests.support.waiting import wait_for

drill = pytest.mark.drill


def unfold(tab, summary):
    tab.hit(tab.page.locator("summary", has_text=summary))


def now_says(tab, text):
    expect(tab.role("region", "Now")).to_contain_text(text)


def stage(tab, number):
    return tab.role("group", f"Stage {number}")


def created(tab, organiser):
    tab.press("Create tournament")
    expect(tab.role("link", "Edit")).to_be_visible()
    return ok(organiser.get(f"/v1/tournaments/{tab.page.url.rpartition('/')[2]}"))


def test_a_knockout_goes_from_a_template_to_its_winners_profile(new_tab, stack):
    ada, bob, name = stack.member(), stack.member(), unique("Cup ")
    tab = new_tab(ada, screen=SMALL_PHONE)
    for link in ("Compete", "Tournaments", "New tournament"):
        tab.follow(link)
    tab.fill("Name", name)
    tab.hit(tab.role("radio", re.compile("^Knockout")))
    path = f"/v1/tournaments/{created(tab, ada)['id']}"
    tab.press("Join")
    tab.shows("You have a place.")

    ok(bob.post(f"{path}/join"))
    ok(ada.post(f"{path}/start"))
    tab.follow("Go to my game")
    bob.resign(tab.game)
    tab.page.go_back()
    tab.shows("You won. Well played!")
    tab.hit(tab.role("table", "Standings").get_by_role("link", name=ada.username))
    expect(tab.role("heading", "Tournaments won")).to_be_visible()
    tab.shows(name)


@drill
def test_the_home_page_does_not_fetch_the_tournament_pages(new_tab):
    tab = new_tab()
    fetched = "performance.getEntriesByType('resource').some(e => e.name.includes('later-pages'))"
    assert not tab.page.evaluate(fetched)
    tab.follow("Compete")
    tab.follow("Tournaments")
    expect(tab.role("heading", "Tournaments")).to_be_visible()
    assert tab.page.evaluate(fetched)


@drill
def test_a_page_from_before_an_upgrade_is_loaded_afresh_for_the_tournament_pages(new_tab):
    tab = new_tab()
    tab.page.evaluate("window.isOld = true")

    def as_after_an_upgrade(route):
        route.fulfill(response=route.fetch(), headers={"Cache-Control": "no-store"})

    tab.page.route("**/later-pages.js", as_after_an_upgrade, times=1)
    tab.follow("Compete")
    expect(tab.role("heading", "Ladders")).to_be_visible()
    assert tab.page.evaluate("window.isOld") is None


@drill
def test_the_preview_of_seventy_in_heats_of_five_is_what_gets_created(new_tab, stack):
    ada = stack.member()
    tab = new_tab(ada, "/tournaments/new")
    tab.fill("Name", "Championship")
    tab.hit(tab.role("radio", re.compile("^Heats")))
    tab.fill("If this many play", 70)
    expect(tab.role("region", "What will happen").locator("li b").first).to_have_text(
        "70 play at 18 tables. 18 play at 5 tables. That is 2 rounds. For only one, let 18 go on."
    )
    unfold(tab, "Stages")
    stage(tab, 2).get_by_label("How many go on").fill("9")
    tab.press("Remove stage 2")
    for number in (1, 2):
        stage(tab, number).get_by_label("Table size").select_option("5")
    stage(tab, 1).get_by_label("How many go on").fill("25")
    expect(tab.role("region", "What will happen").locator("li b")).to_have_text(
        ["70 play at 14 tables.", "25 play at 5 tables. 5 play at 1 table."]
    )
    stages = created(tab, ada)["stages"]
    assert [(one["table_size"], one["advance"]) for one in stages] == [(5, 25), (5, None)]


@drill
def test_faults_show_at_their_fields_and_a_start_is_in_the_organisers_zone(new_tab, stack):
    ada = stack.member()
    tab = new_tab(ada, "/tournaments/new", timezone_id="Asia/Tokyo")
    tab.allow_error("422")
    day = datetime.now(UTC).date() + timedelta(days=3)
    tab.fill("Name", "Evening")
    for summary in ("Stages", "Points and duplicate play", "Start and sign-up"):
        unfold(tab, summary)
    tab.fill("Points for 2nd", 5.5)
    tab.fill("Start time", f"{day - timedelta(days=9)}T19:00")
    tab.press("Create tournament")
    expect(tab.page.get_by_label("Points for 2nd")).to_have_accessible_description(
        re.compile("cannot earn more")
    )
    tab.fill("Points for 1st", 10)
    tab.press("Create tournament")
    expect(tab.page.get_by_label("Start time")).to_have_accessible_description(
        "Choose a time that is still to come."
    )
    tab.fill("Start time", f"{day}T19:00")
    made = created(tab, ada)
    assert made["starts_at"].startswith(f"{day}T10:00")
    assert made["stages"][0]["points"] == [10, 5.5, 1, 0]
    now_says(tab, re.compile("7:00.PM, in your time zone"))
    with tab.page.expect_download() as download:
        tab.follow("Add to calendar")
    assert f"DTSTART:{day:%Y%m%d}T100000Z" in download.value.path().read_text()


@drill
def test_settings_send_only_what_changed_and_hide_what_the_start_has_fixed(new_tab, stack):
    start = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    cup = LiveCup(stack, "ab", swiss(2, advance=2), knockout(2), starts_at=start)
    tab = new_tab(cup.organiser, f"{cup.page}/settings")
    unfold(tab, "Clock and rounds")
    tab.fill("Break between rounds", 5)
    with tab.page.expect_request(lambda request: request.method == "PATCH") as sent:
        tab.press("Save settings")
    assert sent.value.post_data_json == {"break_seconds": 5 * MINUTE}
    tab.is_at(cup.page)

    cup.start()
    tab.visit(f"{cup.page}/settings")
    expect(tab.page.locator("summary:visible")).to_have_text(
        ["Late sign-up", "Clock and rounds", "Map and rules"]
    )
    tab.press("Save settings")
    tab.shows("You changed nothing, so nothing was saved.")


@drill
def test_an_invitation_and_a_check_in_call_from_the_home_page(new_tab, stack):
    cup = LiveCup(stack, "abc", knockout(), max_players=2)
    cup.order("invitations", username=cup["d"].username)
    tab = new_tab(cup["d"])
    tab.hit(tab.role("link", re.compile("Invited")))
    tab.press("Accept")
    tab.shows("You are 2nd on the waiting list.")
    cup.leave("a")
    tab.shows("You are 1st on the waiting list.")

    start = (datetime.now(UTC) + timedelta(minutes=30)).isoformat()
    tab.follow("Play")
    cup.change(starts_at=start, check_in_seconds=HOUR)
    tab.hit(tab.role("link", re.compile("Check in")))
    tab.press("Check in")
    now_says(tab, "You have checked in.")


@drill
@pytest.mark.parametrize("finishes", [True, False])
def test_withdrawing_resigns_a_game_unless_it_is_to_be_finished(new_tab, stack, finishes):
    cup = LiveCup(stack, "abcd", swiss(3, 2)).start()
    tab = new_tab(cup["a"], cup.page)
    table = cup.table_of(cup["a"].username)
    tab.press("Withdraw")
    expect(tab.role("dialog")).to_contain_text("This resigns your running game")
    tab.role("checkbox", "Let me finish my game first").set_checked(finishes)
    tab.confirm("Withdraw")
    expect(tab.role("button", "Rejoin")).to_be_visible()
    assert cup.game_at(table)["status"] == ("running" if finishes else "finished")


@drill
def test_a_knockout_tells_of_a_bye_and_of_being_out_and_draws_its_bracket(new_tab, stack):
    cup = LiveCup(stack, "abc", knockout(2)).start()
    resting = new_tab(cup["a"], f"{cup.page}?view=bracket")
    losing = new_tab(cup["c"], cup.page)
    now_says(resting, "You have a bye")
    cup.play_round()
    now_says(losing, "You are out.")
    bracket = resting.role("region", "Bracket")
    expect(bracket.get_by_role("heading", level=2)).to_have_text(["Round 1", "Final"])
    expect(bracket.locator("li", has_text="goes on")).to_contain_text([cup["b"].username])


@drill
def test_a_duplicate_table_is_linked_only_for_its_players_until_the_round_ends(new_tab, stack):
    cup = LiveCup(stack, "abcd", swiss(2, 2, duplicate=True), review_pairings=True)
    cup.order("start")
    wait_for(lambda: cup.view()["progress"]["next_round_paired"])
    tab = new_tab(cup["a"], f"{cup.page}?view=rounds")
    now_says(tab, "waits for the organiser")
    cup.order("next-round/start")
    tab.shows("In play, and sealed")
    games = tab.page.locator(".seatings a[href^='/games/']")
    expect(games).to_have_count(1)
    cup.play_round()
    expect(games).to_have_text(["See the game"] * 2)


@drill
def test_a_correction_shows_in_its_round_the_news_and_the_cross_table(new_tab, stack):
    cup = LiveCup(stack, "abcd", round_robin()).start()
    table = cup.table_of(cup["a"].username)
    winner, loser = sorted(table["usernames"], reverse=True)
    cup.play_round()
    assert cup.try_correct(table, winner, loser).is_success
    cup.order("announcements", text="Tea at nine")
    tab = new_tab(path=f"{cup.page}?view=rounds")
    tab.follow("Previous round")
    expect(tab.role("region", f"Table {table['number']}")).to_contain_text("Misplay")
    tab.follow("News")
    expect(tab.page.locator(".quoted")).to_have_text(["Tea at nine", "Misplay"])
    tab.follow("Cross table")
    for username, letter in ((winner, "W"), (loser, "L")):
        row = tab.role("row").filter(has=tab.role("link", username))
        expect(row.locator(f"a[href$='{table['game_id']}']")).to_have_text(letter)
    with tab.page.expect_download() as download:
        tab.follow("Download as CSV")
    assert winner in download.value.path().read_text()


@drill
def test_a_screen_in_the_hall_shows_the_organisers_latest_message(new_tab, stack):
    cup = LiveCup(stack, "ab", swiss(2, 2)).start()
    cup.order("announcements", text="Room 2, please")
    tab = new_tab(path=cup.page)
    now_says(tab, "Room 2, please")
    cup.order("announcements", text="Tea at nine")
    cup.rule(cup.tables()[0], "clocks", paused=True)
    now_says(tab, "Tea at nine")
    expect(tab.text("Room 2, please")).to_have_count(0)


@drill
def test_a_leagues_season_ends_with_fates_by_division(new_tab, stack):
    cup = LiveCup(stack, "abcd", round_robin(group_size=2), league={"promoted": 1}).start()
    cup.play_round()
    tab = new_tab(cup["c"], cup.page)
    now_says(tab, "You go up a division.")
    now_says(tab, "The next season starts on")
    expect(tab.role("table", "Division 1").locator(".pill")).to_have_text(["winner", "goes down"])
    expect(tab.role("table", "Division 2").locator(".pill")).to_have_text(["goes up"])


@drill
def test_a_long_list_comes_in_portions_and_is_printed_whole(new_tab, stack):
    cup = LiveCup(stack, map(str, range(55)), swiss(1))
    tab = new_tab(path=cup.page)
    players = tab.page.locator(".results .rows li")
    expect(players).to_have_count(50)
    tab.page.evaluate(
        "() => { print = () => (window.printed = document.querySelectorAll('.rows li').length) }"
    )
    tab.press("Print")
    assert wait_for(lambda: tab.page.evaluate("window.printed")) == 55
    tab.follow("News")
    tab.press("Show more")
    expect(tab.page.get_by_text("joined.")).to_have_count(55)


@drill
@pytest.mark.parametrize("template", ["Club evening", "Groups", "Heats", "League"])
def test_a_template_needs_only_a_name_and_its_settings_read_back_unchanged(
    new_tab, stack, template
):
    ada, name = stack.member(), unique("Cup ")
    tab = new_tab(ada, "/tournaments/new")
    tab.fill("Name", name)
    tab.choose("Game", "Ticket to Ride: First Journey")
    tab.hit(tab.role("radio", re.compile(f"^{template}")))
    assert bool(created(tab, ada)["league"]) == (template == "League")
    tab.follow("Edit")
    tab.press("Save settings")
    tab.shows("You changed nothing, so nothing was saved.")


@drill
def test_the_list_has_mine_first_and_is_searched_by_name(new_tab, stack):
    word = unique("w")
    mine = LiveCup(stack, "a", knockout(), name=f"{word} spring")
    LiveCup(stack, "", knockout(), name=f"{word} autumn")
    tab = new_tab(mine["a"], "/tournaments")
    tab.fill("Search by name", word)
    expect(tab.page.locator(".row b")).to_have_text([f"{word} spring", f"{word} autumn"])
    tab.fill("Search by name", f"{word} winter")
    tab.shows(f"No tournament has “{word} winter” in its name.")


@drill
def test_a_no_show_is_told_so_and_may_rejoin(new_tab, stack):
    cup = LiveCup(stack, "abcd", swiss(3)).start()
    cup.change(access="invitation")
    cup.rule(cup.tables()[0], "reseat", usernames=[cup[name].username for name in "abc"])
    tab = new_tab(cup["d"], cup.page)
    now_says(tab, "You made no move in your game, so you were withdrawn.")
    tab.press("Rejoin")
    now_says(tab, "You have no game in this round.")
