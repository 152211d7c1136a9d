"""The trained network that reads the clues to a rival's tickets."""

from functools import cache
from pathlib import Path

import numpy as np

from trunkline_engine.bots.compiled import Array, Record, kernel, new_record
from trunkline_engine.bots.first_journey.clues import SHARED_CLUES, TICKET_CLUES, clues_to
from trunkline_engine.bots.first_journey.normal import Seen
from trunkline_engine.bots.networks import UNITS, load_weights, network_fields, read_shared, score
from trunkline_engine.seats import Seat

WEIGHTS_FILE = Path(__file__).with_name("reader.npy")
READER = network_fields(SHARED_CLUES, TICKET_CLUES)
RULED_OUT = -1000.0


@cache
def _trained_reader() -> Record:
    return load_weights(READER, WEIGHTS_FILE)


def ticket_odds(seen: Seen, rival: Seat) -> Array:
    """For each of the map's tickets, the log-odds that the rival holds it."""
    clues, odds = clues_to(seen, rival), np.full(len(seen.table.board.tickets), RULED_OUT)
    odds[clues.tickets] = _read(_trained_reader(), clues.shared, clues.by_ticket, new_record(UNITS))
    return odds


@kernel
def _read(reader: Record, shared: Array, by_ticket: Array, units: Record) -> Array:
    read_shared(reader, shared, units)
    odds = np.empty(len(by_ticket))
    for ticket in range(len(by_ticket)):
        odds[ticket] = score(reader, by_ticket[ticket], units)
    return odds
