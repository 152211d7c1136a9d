"""Every rule that an action can break."""

from trunkline_engine.errors import BreakableRule


class Rule(BreakableRule):
    TURN_OVER = "The turn ended before this action. Send one turn at a time."
    WRONG_PHASE = "This action does not belong to `state.phase`. Pick from legal_actions."
    UNKNOWN_POINT = 'The map has no such point. Points are written like "3,4".'
    POINT_TAKEN = "Another marker is on that point."
    UNKNOWN_EDGE = 'The map has no such edge. Name two neighbouring points, like ["3,4", "4,4"].'
    EDGE_TAKEN = "That edge already has a rail."
    NOT_CONNECTED = "A rail must touch your network: your marker and all that rails join to it."
    OVER_BUDGET = "That rail costs 2, and this turn has 1 left."
    NO_RAIL_LAID = "Lay at least one rail before ending the turn."
    MARKER_FIRST = "Your marker is not down yet, so a plan must begin with place_marker."
    ROUND_OVER = "The round is over. Make a plan once the next one is dealt."
    BAD_SCORING = "The scoring does not complete each unfinished seat with new rails."
