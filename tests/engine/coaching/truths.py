"""Checking a reason of either title, with none of the coach's own code."""

from tests.engine.coaching import first_journey_truths, transamerica_truths

TRUTHS = {"transamerica": transamerica_truths.Truths, "first-journey": first_journey_truths.Truths}


def untrue(title, reasons, rules, state, seat, turn, better=()):
    truths = TRUTHS[title.key](rules, state, seat, turn, better)

    def holds(why):
        if why.code == "only_move":
            return list(rules.legal_actions(state, seat)) == list(turn)
        return why.code == "best_in_playouts" or getattr(truths, why.code)(**why.parameters)

    return [why for why in reasons if not holds(why)]
