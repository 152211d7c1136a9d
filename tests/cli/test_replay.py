import json
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.client import BOT, ME, play
from tests.support.spoiling import spoiled
from tests.support.stack import error_of, trunkline
from trunkline_engine.chance import Seed
from trunkline_engine.records.checking import BadRecord, check_record, read_record

pytestmark = pytest.mark.drill

# Exported once and never remade: a record that somebody has saved must check for ever.
SAVED = Path(__file__).parent / "records"
OTHER_SEED = Seed.from_text("another")


def saved(title):
    return json.loads((SAVED / f"{title}-1.json").read_text("utf-8"))


def resigned(seat, version):
    return {"seat": seat, "how": "resigned", "version": version}


def verdict(record):
    try:
        check_record(read_record(json.dumps(record)))
    except BadRecord as error:
        return str(error)
    return None


@pytest.mark.parametrize("file", sorted(SAVED.iterdir()), ids=lambda file: file.stem)
def test_a_saved_record_still_checks(file):
    check_record(read_record(file.read_text("utf-8")))


def test_the_command_checks_an_exported_game_as_an_editor_saved_it(ada, tmp_path):
    start = ada.create(ME, BOT, title="first-journey")
    record = ada.get(f"/v1/games/{play([ada], start)['id']}/record").json()
    file = tmp_path / "game.json"
    file.write_text(json.dumps(record, indent=2, sort_keys=True), "utf-16", newline="\r\n")
    done = trunkline("replay", file, "--seed-hash", start["seed_hash"].upper())
    assert done.returncode == 0, done.stderr
    assert ada.username in done.stdout
    assert "The map is the built-in usa." in done.stdout
    assert f"All {len(record['turns'])} turns" in done.stdout
    assert "not the one" in error_of(trunkline("replay", file, "--seed-hash", "0" * 64))


@pytest.mark.parametrize(
    "content", ["", "{}", "[1]", "{", '{"a":' * 100_000, '{"format": 1}'], ids=len
)
def test_another_file_is_not_taken_for_a_record(content):
    with pytest.raises(BadRecord, match="not a game record"):
        read_record(content)


@pytest.mark.parametrize("title", ["transamerica", "first-journey"])
@pytest.mark.parametrize(
    ("forge", "finding"),
    [
        (lambda r: r.update(seed=OTHER_SEED.reveal()), "does not match its hash"),
        (
            lambda r: r.update(seed=OTHER_SEED.reveal(), seed_hash=OTHER_SEED.commitment()),
            "first deal",
        ),
        (lambda r: r["opening"][1].update(data={}), "The first deal: the record has"),
        (lambda r: r["turns"].pop(5), "version 7: it is missing"),
        (lambda r: r["turns"].pop(), "before the game is over"),
        (lambda r: r["turns"][5].update(seat=5), "not waiting for this seat"),
        (lambda r: r["turns"][5].update(seat=None, by="server"), "version 7"),
        (lambda r: r["turns"][5].update(content=[]), "at least one action"),
        (lambda r: r["turns"][5]["events"].pop(), "version 7: the record has null"),
        (lambda r: r["result"]["ranks"].reverse(), "The result is"),
        (lambda r: r["result"].update(reason="adjudicated"), "The result is"),
        (lambda r: r.update(leavers=[resigned(0, 3)]), "version 4: the game was over"),
        (lambda r: r.update(leavers=[resigned(1, 3)]), "must be people"),
        (lambda r: r.update(leavers=[resigned(0, 9999)]), "while the game ran"),
        (lambda r: r["seats"].pop(), "cannot seat 1"),
        (lambda r: r["map"]["cities"].pop(0), "The "),
        (lambda r: r["options"].update(map="mars"), "The map"),
        (lambda r: r["options"].pop("title") and r["options"].popitem(), "The options"),
        (lambda r: r["turns"][5].update(by="server"), "it is by the server"),
        (lambda r: r["seats"].reverse(), "but its seat is the"),
        (lambda r: r["map"].update(name="x" * 3_000_000), "larger than any map"),
        (lambda r: r["seats"][0].update(username="x" * 201), "more than 200 characters"),
        (lambda r: r["seats"][0].update(bot_level=""), "but its seat is the bot's"),
        (lambda r: r.update(format_version=0), "damaged"),
        (lambda r: r.update(format_version=3), "Upgrade"),
        (lambda r: r.update(rules_version=99), "Upgrade"),
    ],
)
def test_a_forgery_is_found_and_placed(title, forge, finding):
    record = saved(title)
    forge(record)
    assert finding in verdict(record)


@pytest.mark.parametrize(
    ("name", "seat", "ranks"),
    [("first-journey", 0, [2, 1]), ("transamerica", 0, [2, 1]), ("leavers", 2, [3, 2, 1])],
)
def test_nobody_leaves_a_game_that_is_over(name, seat, ranks):
    record = saved(name)
    record.setdefault("leavers", []).append(resigned(seat, len(record["turns"]) + 1))
    record["result"]["ranks"] = ranks
    assert verdict(record) == f"Seat {seat} cannot have left: the game was over by then."


@pytest.mark.parametrize("one", [True, 1.0])
def test_a_number_in_an_event_is_not_matched_by_a_lookalike(one):
    record = saved("transamerica")
    record["opening"][0]["data"]["round"] = one
    assert verdict(record).startswith("The first deal: the record has")


@pytest.mark.parametrize(
    ("inflate", "place"),
    [
        (lambda r, big: r.update(format=big), "This is not a game record"),
        (lambda r, big: r.update(format_version=big), "This is not a game record"),
        (lambda r, big: r.update(detail=big), "This is not a game record"),
        (lambda r, big: r["result"].update(ranks=[0] * 2 * len(big)), "The record is damaged"),
        (lambda r, big: r["options"].update(map=big), "The options"),
        (lambda r, big: r["opening"][0].update(data=big), "The first deal"),
        (lambda r, big: r["turns"][0].update(content=big), "The turn to version 2"),
    ],
)
def test_an_oversized_part_is_refused_before_it_fills_the_memory(inflate, place):
    record = saved("first-journey")
    inflate(record, [{}] * 200_000)
    text = json.dumps(record)
    tracemalloc.start()
    try:
        with pytest.raises(BadRecord, match=f"{place}: a part .* limit, 500,000 bytes"):
            check_record(read_record(text))
        assert tracemalloc.get_traced_memory()[1] < 4 * len(text)
    finally:
        tracemalloc.stop()


def test_white_space_does_not_count_towards_a_parts_size():
    text = json.dumps(saved("first-journey"))
    check_record(read_record(text.replace('"content": [', '"content": [' + " " * 600_000, 1)))


@pytest.mark.parametrize("field", ["format_version", "rules_version"])
def test_a_huge_version_is_not_quoted_in_full(field):
    assert verdict(saved("leavers") | {field: 10**4000 - 1}).count("9") == 300


def test_a_scoring_that_is_legal_but_not_the_best_is_found():
    journey = saved("first-journey")
    journey["turns"][-1]["content"]["longest_paths"][0].pop()
    assert "the scoring comes to" in verdict(journey)

    rails = saved("transamerica")
    missing = max(rails["turns"][-1]["content"]["missing_rails"], key=len)
    missing.append(["14,1", "15,1"])
    assert "the scoring comes to" in verdict(rails)


@pytest.mark.parametrize("title", ["transamerica", "first-journey"])
def test_no_spoiled_record_crashes_the_check(title):
    record = saved(title)
    parts = st.one_of(spoiled(record[name]).map(lambda new, n=name: {n: new}) for name in record)

    @settings(
        max_examples=250,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(parts)
    def check(part):
        findings.add(verdict(record | part))

    findings = set()
    check()
    assert len(findings) > 30


def test_a_saved_refusal_is_shown_as_such(ada):
    refusal = ada.get(f"/v1/games/{ada.create(ME, BOT)['id']}/record").json()
    assert "only once the game is finished" in verdict(refusal)


def test_a_map_that_only_looks_built_in_is_pointed_out(tmp_path):
    record = saved("first-journey")
    record["map"]["cities"][0]["x"] += 1
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert "is not one of this release's" in trunkline("replay", tmp_path / "game.json").stdout
