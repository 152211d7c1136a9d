import pytest

from trunkline_core.joining.cards import WORDS
from trunkline_core.joining.imports.sheet import read_sheet, text_of
from trunkline_engine.errors import InvalidInput

PEOPLE = [("Zoë O’Neil", "zoe@example.org"), ("José Müller", None)]
LIST = "Name,Email\r\nZoë O’Neil,zoe@example.org\r\nJosé Müller,\r\n"


def read(content, most=10):
    return read_sheet(text_of(content.encode() if isinstance(content, str) else content), most)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(LIST.rstrip(), id="Google Sheets"),
        pytest.param(LIST.encode("utf-8-sig"), id="Excel, UTF-8"),
        pytest.param(LIST.replace(",", ";").encode("cp1252"), id="Excel, Windows-1252"),
        pytest.param(LIST.replace(",", "\t").encode("utf-16"), id="Excel, Unicode text"),
        pytest.param(LIST.replace("\r\n", "\r"), id="Excel, Macintosh"),
        pytest.param("sep=|\n" + LIST.replace(",", "|"), id="a sep= line"),
        pytest.param(f"Members,\n\n{LIST},\n,\n".replace("\r\n", ",,\n"), id="Numbers"),
        pytest.param(
            "E-mail address;Class;Last name;First Name\n"
            'zoe@example.org;"4,b";O’Neil;Zoë\n;;Müller; José',
            id="other columns, in another order",
        ),
        pytest.param("Name;Vorname;E-Mail\nO’Neil;Zoë;zoe@example.org\nMüller;José", id="German"),
        pytest.param("Zoë O’Neil\tzoe@example.org\n\n José  Müller \n", id="pasted, no headings"),
        pytest.param(f"```csv\n{LIST}```", id="pasted from a chat"),
        pytest.param(LIST.replace("José", "Name,Email\r\nJosé"), id="headings on each page"),
    ],
)
def test_a_list_is_read_as_it_is_really_saved(content):
    assert [(one.name, one.email) for one in read(content).people] == PEOPLE


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    sheet = read('sep=,\nClass 4\n\nUsername,Note\nada,"two\nlines"\n\n\'007')
    assert sheet == ([(4, "ada", None, True), (6, "007", None, True)], 3)


def test_a_bare_list_loses_no_name():
    assert read("Ada\nNick\n") == ([(1, "Ada", None, False), (2, "Nick", None, False)], None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04\x14\x00", ".xlsx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        ("", "no names"),
        ("Name,\n,\n", "no names"),
        ("Email\nada@example.org", "Row 1 has no heading for names"),
        ("Ada,Lovelace\nBob,Stone", "Row 1 has several cells"),
        ("Name,Email\nAda,\nStone, Bob,bob@example.org", "Row 3 has more cells"),
        ('Name\nAda\n"Bob\nCy', "Row 3 has a quotation mark"),
        pytest.param("Ada" + "\n" * 60_000, "Delete its empty rows", id="endless"),
        ("Ada\n" * 11, "10 rows at once"),
    ],
)
def test_a_list_that_cannot_be_read_is_refused_with_its_cause(content, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(content)


def test_cards_have_enough_words_to_be_as_strong_as_is_said():
    assert len(set(WORDS)) ** 3 * 8**3 >= 2**33
