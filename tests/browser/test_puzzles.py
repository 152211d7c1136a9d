import re

import pytest
from playwright.sync_api import expect

from tests.browser.moves import stage
from tests.browser.tab import SMALL_PHONE
from tests.support.client import ok
from tests.support.exercises import (
    BLUNDERED_AT,
    daily_puzzle,
    game_with_a_blunder,
    solution_of,
    stray_turn,
)

pytestmark = pytest.mark.drill


def try_rails(tab, actions):
    stage(tab, actions)
    tab.press(re.compile(r"^\s*(Send turn|Continue)\s*$"))


def says(tab, heading):
    expect(tab.role("status").filter(has_text=heading)).to_be_visible(timeout=180_000)


def test_a_visitor_gets_a_puzzle_wrong_and_then_right_with_no_account(new_tab, watcher):
    puzzle = daily_puzzle(watcher)
    solution = solution_of(watcher, puzzle)
    tab = new_tab(screen=SMALL_PHONE)
    tab.hit(tab.role("region", "TransAmerica").get_by_role("link", name="Today's puzzle"))
    tab.shows("One turn is clearly best here. Can you find it?")
    expect(tab.role("button", re.compile("Hint|Plan"))).to_have_count(0)
    try_rails(tab, stray_turn(puzzle["exercise"], solution["actions"]))
    says(tab, "There is a better turn.")
    tab.press("Try again")
    try_rails(tab, solution["actions"])
    says(tab, "Solved!")
    assert tab.page.evaluate("localStorage.getItem('trunkline.credentials')") is None


def test_a_visitor_who_gives_up_is_shown_the_solution_and_why(new_tab, watcher):
    puzzle = daily_puzzle(watcher, "first-journey")
    solution = solution_of(watcher, puzzle)
    tab = new_tab(path="/puzzles/first-journey")
    tab.press("Draw cards" if solution["actions"][0]["type"] == "draw_tickets" else "Draw tickets")
    says(tab, "There is a better turn.")
    tab.press("Show the solution")
    tab.shows(solution["reason"]["text"])


def test_a_player_tries_again_from_their_review_and_goes_back_to_it(new_tab, ada, bob):
    player, game = game_with_a_blunder([ada, bob])
    tab = new_tab(player, f"/games/{game['id']}/replay?turn={BLUNDERED_AT}&review")
    expect(tab.role("link", "Try this turn again")).to_be_visible(timeout=180_000)
    mine = ok(player.get(f"/v1/games/{game['id']}/review"))["players"][game["you"]]
    (turn,) = (turn for turn in mine["costliest"] if turn["version"] == BLUNDERED_AT)
    tab.follow("Try this turn again")
    try_rails(tab, turn["played"])
    says(tab, "That is the turn you played.")
    tab.press("Try again")
    try_rails(tab, turn["better"])
    says(tab, "That is the coach's turn!")
    tab.follow("Back to the review")
    expect(tab.role("slider", "Turn")).to_have_value(str(BLUNDERED_AT))
