"""Each reason in words. They name no player, as a review is read by everyone at the table."""

from collections.abc import Callable, Mapping
from typing import Any

from trunkline_engine.coaching.reasons import ReasonCode as Code
from trunkline_engine.coaching.reasons import Why
from trunkline_engine.words import Words, counted


def sentence_for(why: Why, name_of_city: Callable[[Any], str]) -> Words:
    named = {
        name: name_of_city(value) if name.endswith("city") else value
        for name, value in why.parameters.items()
    }
    return _SENTENCES[why.code](**named)


_SENTENCES: Mapping[Code, Callable[..., Words]] = {
    Code.ONLY_MOVE: lambda: Words("There is no other move."),
    Code.BEST_IN_PLAYOUTS: lambda: Words("It did best when the coach played the game out."),
    Code.STARTS_ON_CITY: lambda **its: Words("It starts on {city}, one of the five cities.", **its),
    Code.STARTS_ON_THE_WAY: lambda **its: Words(
        "It starts near {city}, on a cheapest network for the five cities.", **its
    ),
    Code.STARTS_NEAR_RIVAL: lambda **_: Words(
        "It starts close to a rival's marker, so rails can soon be shared."
    ),
    Code.JOINS_ALL_CITIES: lambda: Words("It joins all five cities, which ends the round."),
    Code.REACHES_CITY_BY_RIVAL: lambda **its: Words(
        "It links up with a rival's rails, which already lead to {city}.", **its
    ),
    Code.REACHES_CITY: lambda **its: Words("It reaches {city}.", **its),
    Code.SHARES_RAILS: lambda **its: Words(
        "It links up with a rival's rails, which make the way to {city} cheaper by {saving}.", **its
    ),
    Code.NEARS_RIVAL: lambda **its: Words(
        "It heads for a rival's rails, which make the way to {city} cheaper by {saving}.", **its
    ),
    Code.NEARS_TWO_CITIES: lambda **its: Words(
        "It is on a cheapest way to both {city} and {other_city}.", **its
    ),
    Code.NEARS_FARTHEST_CITY: lambda **its: Words(
        "It heads for the farthest city, {city}, and cuts the cost of reaching it from {before} "
        "to {after}.",
        **its,
    ),
    Code.NEARS_CITY: lambda **its: Words(
        "It cuts the cost of reaching {city} from {before} to {after}.", **its
    ),
    Code.NO_USEFUL_RAIL: lambda: Words("No rail that still fits this turn brings a city nearer."),
    Code.COMPLETES_CHEAPLY: lambda: Words("It leaves the server to find the cheapest rails."),
    Code.LEAVES_MORE_MISSING: lambda **its: Words(
        "The rails that are still missing then cost {missing}, where {least} was possible.", **its
    ),
    Code.OPENS_RAILS_TO_RIVAL: lambda count, **its: counted(
        "It lets a rival use {count} more rail.",
        "It lets a rival use {count} more rails.",
        count,
        **its,
    ),
    Code.SIXTH_TICKET: lambda: Words("It completes the sixth ticket, which ends the game."),
    Code.ENDS_GAME_AHEAD: lambda: Words(
        "It uses the last trains, and so ends the game while in the lead."
    ),
    Code.COMPLETES_TICKETS: lambda **its: Words("It completes {count} tickets at once.", **its),
    Code.COMPLETES_TICKET: lambda **its: Words(
        "It completes the ticket from {from_city} to {to_city}.", **its
    ),
    Code.JOINS_COASTS: lambda: Words("It joins the two coasts, which earns the bonus."),
    Code.ONLY_WAY: lambda **its: Words(
        "Without this route, the ticket from {from_city} to {to_city} could not be completed.",
        **its,
    ),
    Code.ROUTE_AT_RISK: lambda count, **its: counted(
        "A rival's trains already touch this route. Without it, the ticket from {from_city} to "
        "{to_city} would take {count} more train.",
        "A rival's trains already touch this route. Without it, the ticket from {from_city} to "
        "{to_city} would take {count} more trains.",
        count,
        **its,
    ),
    Code.SERVES_TICKETS: lambda **its: Words("It brings {count} tickets nearer at once.", **its),
    Code.NEARS_TICKET: lambda count, **its: counted(
        "After it, the ticket from {from_city} to {to_city} needs {count} more train.",
        "After it, the ticket from {from_city} to {to_city} needs {count} more trains.",
        count,
        **its,
    ),
    Code.NEARS_COASTS: lambda count: counted(
        "After it, joining the two coasts needs {count} more train.",
        "After it, joining the two coasts needs {count} more trains.",
        count,
    ),
    Code.BLOCKS_RIVAL: lambda **_: Words(
        "It takes a route that would join two parts of a rival's network."
    ),
    Code.GROWS_NETWORK: lambda **its: Words(
        "It extends the network to {city}, which a later ticket may need.", **its
    ),
    Code.ONE_CARD_SHORT: lambda **its: Words(
        "One more card could pay for the route from {from_city} to {to_city}, which is on a "
        "ticket's shortest way.",
        **its,
    ),
    Code.CANNOT_PAY: lambda: Words("The hand pays for no route on a ticket's shortest way."),
    Code.TOO_FEW_CARDS: lambda **its: Words(
        "The hand has too few cards to finish even the nearest ticket, from {from_city} to "
        "{to_city}.",
        **its,
    ),
    Code.NO_HURRY: lambda: Words(
        "No rival's trains touch the routes that the tickets need and the hand can pay for."
    ),
    Code.NO_TICKET_IN_REACH: lambda: Words("No open ticket can still be completed."),
    Code.NEW_TICKETS_MAY_BE_DONE: lambda count, **its: counted(
        "Of the {unseen} tickets that might be drawn, {count} would be complete at once.",
        "Of the {unseen} tickets that might be drawn, {count} would each be complete at once.",
        count,
        **its,
    ),
    Code.NEW_TICKETS_MAY_BE_NEARER: lambda count, **its: counted(
        "Of the {unseen} tickets that might be drawn, {count} needs fewer trains than any in hand.",
        "Of the {unseen} tickets that might be drawn, {count} need fewer trains than any in hand.",
        count,
        **its,
    ),
    Code.TICKETS_COST_NOTHING: lambda: Words(
        "More tickets give more ways to score, and one that is never completed costs nothing."
    ),
    Code.HELPS_NO_TICKET: lambda count: counted(
        "It spends {count} train, and brings no open ticket nearer.",
        "It spends {count} trains, and brings no open ticket nearer.",
        count,
    ),
    Code.GIVES_UP_TICKET: lambda count, **its: counted(
        "It gives up the ticket from {from_city} to {to_city}, which needs {count} more train.",
        "It gives up the ticket from {from_city} to {to_city}, which needs {count} more trains.",
        count,
        **its,
    ),
}
