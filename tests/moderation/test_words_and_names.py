import pytest

from tests.support.client import PASSWORD, ok, problem, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.moderating import logged, say
from trunkline_core.accounts.identity.reserved_names import is_reserved
from trunkline_core.site.word_matching import WordMatcher

LISTED = WordMatcher(["ass", "bum", "hell", "idiot*", "*twit*", "go away", "дурак", "笨蛋", "1488"])


@pytest.mark.parametrize(
    "text",
    [
        *("ass", "You ASS!", "àss", "a s s", "a.s.s.", "as-s", "a\u200bss", "@ss", "a$$", "4ss"),
        *("\u0430ss", "\uff41\uff53\uff53", "asssss", "BigAss", "big_ass_7", "ass99", "HE11"),
        *("idiots", "1d10t", "nitwits", "Go  away", "goaway", "go-away", "bu\U0001d5c6"),
        *("ДУРАК", "\u0434yp\u0430\u043a", "你是笨蛋吗", "x 1488", "hello\nhell"),
    ],
)
def test_a_listed_word_is_found_through_its_disguise(text):
    assert LISTED.first_in(text)


@pytest.mark.parametrize(
    "text",
    [
        *("class", "assess", "Cassandra", "as", "as soon as", "was so", "hello", "shell", "he'll"),
        *("burn", "album", "heil", "455", "4-5-5", "14880", "an idiom", "at wit's end", "ago away"),
        *("go always", "", "!!!", "<asset>"),
    ],
)
def test_an_innocent_text_is_allowed(text):
    assert LISTED.first_in(text) is None


@pytest.mark.parametrize(
    "name",
    [
        *("Moderator", "Moderator 2", "M0derator2", "rnoderator", "ADMIN", "Admln", "4dmin_1"),
        *("\u0430dmin", "Ádmin", "a.d.m.i.n", "Admin Bob", "TrunkIine", "trunklinesupport"),
        *(
            "Support",
            "Supp0rt Team",
            "the_real_mod",
            "Oak School",
            "OakSchool staff 3",
            "xX_mod_Xx",
        ),
    ],
)
def test_a_name_that_passes_for_the_servers_is_reserved(name):
    assert is_reserved(name, "Oak School")


@pytest.mark.parametrize(
    "name", ["badminton", "Modest", "Ghost", "Life Support", "Oak", "The Team", "Stafford", "42"]
)
def test_a_name_that_only_holds_a_reserved_one_is_free(name):
    assert not is_reserved(name, "Oak School")


def fault_of(reply):
    return {at: f["code"] for at, f in problem(reply, 422, "validation_failed")["faults"].items()}


def sign_up(bench, name, path="/v1/accounts"):
    return bench.guest().post(path, json={"username": name, "password": PASSWORD})


@pytest.mark.slow
def test_reserved_names_are_refused_to_new_accounts_and_kept_by_old_ones(bench):
    bench.member("Moderator")
    bench.set_site(name="Oak School")
    for path in ("/v1/accounts", "/v1/me/upgrade"):
        for name in ("Admin 2", "oak school"):
            assert fault_of(sign_up(bench, name, path)) == {"username": "reserved_name"}
    ok(bench.watcher().sign_in("Moderator"), 201)


@pytest.mark.slow
def test_the_list_holds_for_every_text_from_the_moment_it_changes(bench, admin, ada):
    club, game = Club(bench, organiser=ada, name="Twits"), seat_all([ada, admin])
    cup = Cup(bench, [], swiss(1), organiser=ada)
    say(ada, game, "Twit")
    reply = admin.put("/v1/admin/words", json={"words": ["fine", "a*b", "?"]})
    assert fault_of(reply) == {"words.1": "not_a_word", "words.2": "not_a_word"}
    assert ok(admin.put("/v1/admin/words", json={"words": [" Twit* ", "twit*"]}))["words"] == [
        "twit*"
    ]
    ladder = {"title": "transamerica", "format": "rated", "name": "Tw1ts"}
    for field, reply in (
        ("text", ada.do(game, "messages", json={"text": "T w i t"})),
        ("text", ada.post(f"{club.path}/announcements", json={"text": "Twits"})),
        ("name", ada.post("/v1/ladders", json=ladder)),
        ("description", ada.patch(cup.path, json={"description": "Twits"})),
        ("username", sign_up(bench, "BigTwit")),
    ):
        assert fault_of(reply) == {field: "listed_word"}
    ok(ada.patch(club.path, json={"description": "Its old name may stay"}))
    assert ok(admin.post("/v1/admin/words/try", json={"text": "tw!t"})) == {"word": "twit*"}
    ok(admin.put("/v1/admin/words", json={"words": []}))
    say(ada, game, "Twit")
    assert logged(admin) == ["change_words"] * 2
