"""The code in the docs, run as it is written."""

import re
import shutil
from pathlib import Path

import pytest

from tests.support.client import BOT, ME, Client, ok, play
from tests.support.stack import trunkline

REPOSITORY = Path(__file__).parents[2]


def code_in(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (REPOSITORY / page).read_text(), re.DOTALL)


@pytest.mark.drill
@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_readme_plays_a_game_with_curl_and_shows_a_refusal(stack):
    script = "\n".join(code_in("README.md", "sh")[1:]).replace("http://127.0.0.1:8080", stack.url)
    done = trunkline("-c", script, program="sh")
    assert done.stderr == ""
    assert '"reason": "out_of_points"' in done.stdout.splitlines()[-1]
    again = trunkline("-c", script, program="sh")
    assert again.stderr.startswith("That username is taken.")
    assert "Traceback" not in again.stderr


@pytest.mark.drill
@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_club_guide_leads_to_a_rated_result(stack):
    script = "\n".join(code_in("docs/playing/club-guide.md", "sh"))
    done = trunkline("-c", script.replace("http://127.0.0.1:8080", stack.url), program="sh")
    assert (done.stderr, done.stdout.count('"code"')) == ("", 0)
    assert '1,"first",' in done.stdout
    assert '"players_left","A trial game","organiser",3' in done.stdout


@pytest.mark.drill
@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_documented_cup_of_bots_is_played_to_its_end(stack):
    functions = code_in("README.md", "sh")[1].replace("http://127.0.0.1:8080", stack.url)
    token = Client(stack.url).as_guest().signed_up(stack).headers["Authorization"].split()[1]
    (cup,) = code_in("docs/building/tournaments-api.md", "sh")
    done = trunkline("-c", f"{functions}\nTOKEN={token}\n{cup}", program="sh")
    assert done.stderr == ""
    assert done.stdout.count('"eliminated"') == 3


@pytest.mark.slow
def test_the_documented_procedure_checks_a_games_deals(ada):
    documented = {}
    exec(code_in("docs/building/records.md", "python")[0], documented)
    game = play([ada], ada.create(ME, BOT, BOT, options={"max_rounds": 2, "starting_points": 50}))
    dealt = [
        event["data"]["cities"] for event in ada.events(game) if event["type"] == "round_ended"
    ]
    board = ok(ada.get(game["map_url"]))
    assert dealt == [documented["deal"](game, board, number) for number in (1, 2)]


def test_every_link_between_pages_leads_somewhere():
    for page in [REPOSITORY / "README.md", *(REPOSITORY / "docs").rglob("*.md")]:
        for file, _, anchor in (
            link.partition("#") for link in re.findall(r"]\((?!http)(.*?)\)", page.read_text())
        ):
            text = (page.parent / file if file else page).read_text(errors="replace")
            headings = re.findall(r"(?m)^#+ (.*)", text)
            anchors = [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
            assert not anchor or anchor in anchors, (page.name, file, anchor)
