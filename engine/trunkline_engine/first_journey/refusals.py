"""Every rule that an action can break."""

from trunkline_engine.errors import BreakableRule


class Rule(BreakableRule):
    TURN_OVER = "Nothing may follow this action in the same request."
    WRONG_PHASE = "This action does not belong to `state.phase`. Pick from legal_actions."
    NOT_IN_THIS_GAME = (
        "Use draw_tickets if `ticket_action` is draw_keep, and otherwise swap_tickets."
    )
    NO_CARDS_LEFT = "The deck and the discards are both empty."
    NO_TICKETS_LEFT = "The ticket deck is empty."
    UNKNOWN_ROUTE = "The map has no route with this id."
    ROUTE_TAKEN = "That route is already claimed."
    OWNS_TWIN = "Nobody may own both halves of a double route."
    NOT_ENOUGH_TRAINS = "You have too few trains left for that route."
    WRONG_CARD_COUNT = "Pay exactly as many cards as the route is long."
    WRONG_COLOUR = "Pay in the route's colour, or in any one colour for a grey route."
    CARDS_NOT_HELD = "You do not hold those cards."
    TICKET_NOT_OFFERED = "Keep only tickets from my_offered_tickets, and name each once."
    NO_TICKET_KEPT = "Keep at least one ticket."
    CANNOT_PASS = "You may pass only when nothing else is legal."
    BAD_SCORING = "The scoring does not give each seat a path along its own routes."
