"""The process in which `against_release.py` runs the expert of an old checkout.

It imports the engine of that checkout, so it may use only what the engine had then.
"""

import sys
import time
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

ENGINE = Path(sys.argv[1]) / "engine"
sys.path.insert(0, str(ENGINE))

from trunkline_engine.bots import roster, situation, warming  # noqa: E402
from trunkline_engine.chance import Seed  # noqa: E402
from trunkline_engine.events import Event  # noqa: E402
from trunkline_engine.rules import Table  # noqa: E402
from trunkline_engine.titles import TITLES  # noqa: E402

TITLE = TITLES[sys.argv[2]]
ACTIONS = {kind.__struct_config__.tag: kind for kind in TITLE.action_types}
FACTS = {kind.type: kind for kind in TITLE.fact_types}


def main() -> None:
    if not Path(roster.__file__).is_relative_to(ENGINE):
        sys.exit(f"The engine came from {roster.__file__}, and not from the checkout.")
    board = TITLE.board_of(msgspec.json.decode(sys.stdin.buffer.readline(), type=TITLE.map_type))
    warming.warm_up([TITLE])
    print("{}", flush=True)

    @cache
    def table_of(options: Any, seat_count: int) -> Table[Any, Any]:
        return Table(options, board, seat_count)

    for line in sys.stdin.buffer:
        told = msgspec.json.decode(line)
        seen = situation.Situation(
            table_of(msgspec.convert(told["options"], TITLE.options_type), told["seat_count"]),
            told["seat"],
            msgspec.convert(told["view"], TITLE.view_type),
            [msgspec.convert(offer, ACTIONS[offer["type"]]) for offer in told["legal_actions"]],
            Seed.from_text(told["seed"]),
            [
                Event(seat, msgspec.convert(data, FACTS[kind]))
                for seat, kind, data in told["history"]
            ],
        )
        began = time.process_time()
        turn = roster.BOTS[TITLE.key]["expert"](seen)
        reply = {"answer": turn, "seconds": time.process_time() - began}
        print(msgspec.json.encode(reply).decode(), flush=True)


main()
