"""First Journey's rules, compiled. Cities, routes, tickets and colours are numbers."""

from functools import lru_cache

import numpy as np

from trunkline_engine.bots.compiled import Record, compiled, kernel, new_record
from trunkline_engine.first_journey.board import COLOURS, TICKETS_TO_END, TRAINS, Card
from trunkline_engine.first_journey.cards import CARDS_DRAWN, all_cards
from trunkline_engine.first_journey.claims import colours_for
from trunkline_engine.first_journey.state import FirstJourneyTable
from trunkline_engine.first_journey.tickets import TICKETS_DRAWN
from trunkline_engine.first_journey.turns import STALEMATE_LAPS

SEATS, CITIES, ROUTES, TICKETS = 4, 64, 256, 128
WILD = len(COLOURS)
KINDS_OF_CARD = WILD + 1
NOBODY = GREY = NO_TWIN = -1

# A claim is `route * KINDS_OF_CARD + colour`, and spends locomotives only for what it lacks.
DRAW_CARDS, NEW_TICKETS, PASS = -1, -2, -3

SETUP = np.dtype(
    [
        *((name, np.int64) for name in ("seats", "cities", "routes", "tickets")),
        *(
            (name, np.bool_)
            for name in ("swaps", "has_golden", "coast_for_first", "coast_for_each")
        ),
        ("cards", np.int64, KINDS_OF_CARD),
        ("ends", np.uint8, (ROUTES, 2)),
        ("length", np.int8, ROUTES),
        ("colour", np.int8, ROUTES),
        ("twin", np.int16, ROUTES),
        ("ticket_ends", np.uint8, (TICKETS, 2)),
        ("coast_count", np.int64, 2),
        ("coasts", np.uint8, (2, CITIES)),
    ],
    align=True,
)

# Its shuffled items lie from `top` to `bottom`. Those put under it since then run on to `end`.
_PILE = [("top", np.int64), ("bottom", np.int64), ("under", np.int64), ("end", np.int64)]
PILE = np.dtype([*_PILE, ("items", np.uint8, 2 * TICKETS)], align=True)

GAME = np.dtype(
    [
        *((name, np.int64) for name in ("mover", "passes", "turns_since_a_claim")),
        # It draws from the far end of each pile. The odds are the same, and what the others draw
        # then does not depend on its choices, which makes their playouts easier to compare.
        ("searcher", np.int64),
        ("shuffler", np.uint64),
        ("is_over", np.bool_),
        *((name, np.int64, SEATS) for name in ("trains", "completed", "coast_bonus", "held")),
        ("hands", np.int64, (SEATS, KINDS_OF_CARD)),
        ("discards", np.int64, KINDS_OF_CARD),
        ("owner", np.int8, ROUTES),
        # By seat: cities that its routes join have the same number.
        ("group", np.uint8, (SEATS, CITIES)),
        ("tickets", np.uint8, (SEATS, TICKETS)),
        ("is_shown", np.int8, TICKETS),
        ("deck", PILE),
        ("ticket_deck", PILE),
    ],
    align=True,
)


@lru_cache(maxsize=64)
def setup_of(table: FirstJourneyTable) -> Record:
    board, options, setup = table.board, table.options, new_record(SETUP)
    city, route = (
        {name: n for n, name in enumerate(names)} for names in (board.cities, board.routes)
    )
    setup["seats"], setup["cities"] = table.seat_count, len(city)
    setup["routes"], setup["tickets"] = len(route), len(board.tickets)
    setup["swaps"], setup["has_golden"] = options.ticket_action == "swap", options.golden_ticket
    setup["coast_for_first"] = options.coast_to_coast == "first"
    setup["coast_for_each"] = options.coast_to_coast == "each"
    setup["cards"] = [all_cards(options.locomotives).count(card) for card in Card]
    for number, track in enumerate(board.routes.values()):
        is_grey = len(colours_for(track, options)) > 1
        setup["ends"][number] = [city[end] for end in track.between]
        setup["length"][number] = track.length
        setup["colour"][number] = GREY if is_grey else COLOURS.index(track.colour)
        setup["twin"][number] = route[track.twin] if track.twin else NO_TWIN
    for number, ticket in enumerate(board.tickets.values()):
        setup["ticket_ends"][number] = [city[end] for end in ticket.between]
    for side, coast in enumerate((board.west, board.east)):
        setup["coast_count"][side] = len(coast)
        setup["coasts"][side, : len(coast)] = sorted(city[name] for name in coast)
    return setup


def empty_game() -> Record:
    game = new_record(GAME)
    game["owner"], game["group"], game["trains"] = NOBODY, np.arange(CITIES), TRAINS
    return game


@compiled
def size_of(pile: Record) -> int:
    return int(pile.bottom - pile.top + pile.end - pile.under)


@compiled
def _take(game: Record, pile: Record) -> int:
    if pile.top == pile.bottom:
        pile.under += 1
        return int(pile.items[TICKETS + (pile.under - 1) % TICKETS])
    if game.mover == game.searcher:
        pile.bottom -= 1
        return int(pile.items[pile.bottom])
    pile.top += 1
    return int(pile.items[pile.top - 1])


@compiled
def _put_under(pile: Record, item: int) -> None:
    pile.items[TICKETS + pile.end % TICKETS] = item
    pile.end += 1


@compiled
def is_open_to(setup: Record, game: Record, seat: int, route: int) -> bool:
    twin = setup.twin[route]
    if game.owner[route] != NOBODY or setup.length[route] > game.trains[seat]:
        return False
    return bool(twin == NO_TWIN or game.owner[twin] != seat)


@compiled
def can_draw_cards(game: Record) -> bool:
    return size_of(game.deck) > 0 or game.discards.sum() > 0


@compiled
def coast_is_on_offer(setup: Record, game: Record, seat: int) -> bool:
    if setup.coast_for_each:
        return not game.coast_bonus[seat]
    return bool(setup.coast_for_first and game.coast_bonus.sum() == 0)


@compiled
def score_of(game: Record, seat: int) -> int:
    return int(game.completed[seat] + game.coast_bonus[seat])


@compiled
def tickets_to_go(setup: Record, game: Record, seat: int) -> int:
    return int(
        TICKETS_TO_END - game.completed[seat] - game.coast_bonus[seat] * setup.coast_for_each
    )


@kernel
def play(setup: Record, game: Record, action: int) -> None:
    """The mover's turn. It keeps every ticket that it draws, since an open one costs nothing."""
    seat = game.mover
    if action >= 0:
        _claim(setup, game, action // KINDS_OF_CARD, action % KINDS_OF_CARD)
    elif action == DRAW_CARDS:
        _draw_cards(game)
    elif action == NEW_TICKETS:
        if setup.swaps:
            for held in range(game.held[seat]):
                _put_under(game.ticket_deck, game.tickets[seat, held])
            game.held[seat] = 0
        for _ in range(min(TICKETS_DRAWN, size_of(game.ticket_deck))):
            _draw_ticket(game)
    if action != DRAW_CARDS:
        _count_completions(setup, game)
    game.passes = game.passes + 1 if action == PASS else 0
    game.turns_since_a_claim = 0 if action >= 0 else game.turns_since_a_claim + 1
    game.is_over = (
        tickets_to_go(setup, game, seat) <= 0
        or game.trains[seat] == 0
        or game.passes == setup.seats
        or game.turns_since_a_claim == STALEMATE_LAPS * setup.seats
    )
    if not game.is_over:
        game.mover = (seat + 1) % setup.seats


@kernel
def share_of_the_win(setup: Record, game: Record, seat: int) -> float:
    """Equal scores share it: the longest route, which seldom decides, is not measured."""
    if setup.has_golden and tickets_to_go(setup, game, game.mover) <= 0:
        return 1.0 if seat == game.mover else 0.0
    own, level = score_of(game, seat), 0
    for other in range(setup.seats):
        score = score_of(game, other)
        if score > own:
            return 0.0
        level += score == own
    return 1 / level


@kernel
def join(setup: Record, game: Record, seat: int, route: int) -> None:
    game.owner[route], group = seat, game.group[seat]
    kept, lost = group[setup.ends[route, 0]], group[setup.ends[route, 1]]
    for city in range(setup.cities):
        if group[city] == lost:
            group[city] = kept


@compiled
def _claim(setup: Record, game: Record, route: int, colour: int) -> None:
    hand, length = game.hands[game.mover], setup.length[route]
    plain = min(length, hand[colour])
    hand[colour] -= plain
    hand[WILD] -= length - plain
    game.discards[colour] += plain
    game.discards[WILD] += length - plain
    game.trains[game.mover] -= length
    join(setup, game, game.mover, route)


@compiled
def _draw_cards(game: Record) -> None:
    deck = game.deck
    for _ in range(CARDS_DRAWN):
        if size_of(deck) == 0:
            _refill(game)
        if size_of(deck):
            game.hands[game.mover, _take(game, deck)] += 1


@compiled
def _refill(game: Record) -> None:
    deck = game.deck
    deck.top, deck.bottom = 0, 0
    for card in range(KINDS_OF_CARD):
        for _ in range(game.discards[card]):
            # Knuth's multiplier. The high bits are ample for a shuffle that is only imagined.
            game.shuffler = game.shuffler * np.uint64(6364136223846793005) + np.uint64(1)
            place = np.int64(game.shuffler >> np.uint64(40)) % (deck.bottom + 1)
            deck.items[deck.bottom], deck.items[place] = deck.items[place], card
            deck.bottom += 1
        game.discards[card] = 0


@compiled
def _draw_ticket(game: Record) -> None:
    game.tickets[game.mover, game.held[game.mover]] = _take(game, game.ticket_deck)
    game.held[game.mover] += 1


@compiled
def _count_completions(setup: Record, game: Record) -> None:
    seat = game.mover
    group, tickets, replacements_due = game.group[seat], game.tickets[seat], 0
    if coast_is_on_offer(setup, game, seat):
        for west in range(setup.coast_count[0]):
            for east in range(setup.coast_count[1]):
                if group[setup.coasts[0, west]] == group[setup.coasts[1, east]]:
                    game.coast_bonus[seat] = 1
    while True:
        still_open = 0
        for held in range(game.held[seat]):
            ticket = tickets[held]
            if group[setup.ticket_ends[ticket, 0]] == group[setup.ticket_ends[ticket, 1]]:
                game.is_shown[ticket] = True
                game.completed[seat] += 1
                replacements_due += 1
            else:
                tickets[still_open] = ticket
                still_open += 1
        game.held[seat] = still_open
        is_done = replacements_due == 0 or size_of(game.ticket_deck) == 0
        if is_done or tickets_to_go(setup, game, seat) <= 0:
            return
        replacements_due -= 1
        _draw_ticket(game)
