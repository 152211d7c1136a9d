"""The moves that First Journey's trained policy likes, with no search."""

import numpy as np

from trunkline_engine.actions import Action
from trunkline_engine.bots.compiled import new_record
from trunkline_engine.bots.first_journey import beliefs, games
from trunkline_engine.bots.first_journey.networks import score_moves, trained_networks
from trunkline_engine.bots.first_journey.normal import Seen
from trunkline_engine.bots.first_journey.outlooks import OUTLOOK
from trunkline_engine.first_journey.actions import ClaimRoute, DrawCards, Pass
from trunkline_engine.first_journey.board import COLOURS, Card
from trunkline_engine.first_journey.claims import colours_for
from trunkline_engine.first_journey.state import FirstJourneyTable, Phase


def choose_turn(seen: Seen) -> list[Action]:
    if is_obvious(seen):
        return [seen.legal_actions[0]]
    actions = actions_by_move(seen)
    liked = (actions[move] for move in liked_moves(seen) if move in actions)
    return [next(liked, seen.legal_actions[0])]


def liked_moves(seen: Seen) -> dict[int, float]:
    """Best first, each with how far it falls short."""
    game, outlook = beliefs.known_game(seen), new_record(OUTLOOK)
    best = score_moves(games.setup_of(seen.table), game, trained_networks(), outlook)
    doubts = outlook["scores"][best] - outlook["scores"][: outlook["move_count"]]
    return {int(outlook["moves"][n]): float(doubts[n]) for n in np.argsort(doubts, kind="stable")}


def actions_by_move(seen: Seen) -> dict[int, Action]:
    """Offers come with the fewest locomotives first, and that one stands for each colour."""
    return {move_for(seen.table, action): action for action in reversed(seen.legal_actions)}


def move_for(table: FirstJourneyTable, action: Action) -> int:
    if isinstance(action, ClaimRoute):
        paid = (card for card, count in action.cards.items() if count and card != Card.LOCOMOTIVE)
        colour = next(paid, colours_for(table.board.routes[action.route], table.options)[0])
        route = list(table.board.routes).index(action.route)
        return route * games.KINDS_OF_CARD + COLOURS.index(colour)
    if isinstance(action, DrawCards):
        return games.DRAW_CARDS
    return games.PASS if isinstance(action, Pass) else games.NEW_TICKETS


def is_obvious(seen: Seen) -> bool:
    """An open ticket costs nothing, so it keeps all, which is the first offer."""
    return seen.view.phase is Phase.CHOOSING_TICKETS or len(seen.legal_actions) == 1
