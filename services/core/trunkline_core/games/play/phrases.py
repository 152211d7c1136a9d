"""The set phrases, which are all that is said at a child's table."""

from msgspec import Struct

from trunkline_core.base.refusals import Conflict
from trunkline_core.games.model.game import Game
from trunkline_engine.words import looked_up

# A key is stored with its message, so never change or remove one.
PHRASES = {
    "hello": "Hello!",
    "good_luck": "Good luck!",
    "have_fun": "Have fun!",
    "nice_move": "Nice move!",
    "well_done": "Well done!",
    "so_close": "So close!",
    "oops": "Oops!",
    "thinking": "I am thinking.",
    "back_soon": "I will be back soon.",
    "thank_you": "Thank you!",
    "good_game": "Good game!",
    "play_again": "Shall we play again?",
    "goodbye": "Goodbye!",
}

_WHY_OFF = {
    "host": "chat_off.host",
    "competition": "chat_off.competition",
    "table": "chat_off.table",
    "you": "chat_off.you",
}


class SetPhrase(Struct, frozen=True):
    """Something that can be said at any table with chat."""

    key: str
    text: str


def list_phrases() -> list[SetPhrase]:
    return [SetPhrase(key, looked_up(text)) for key, text in PHRASES.items()]


def require_sayable(game: Game, account_id: str, phrase: str | None) -> None:
    if who := game.chat_off_by(account_id):
        raise Conflict(_WHY_OFF[who])
    if phrase is None and game.chat_for(account_id) == "phrases":
        raise Conflict("phrases_only")
