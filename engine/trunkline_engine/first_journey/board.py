"""Cities, the routes between them, and the tickets."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Struct

from trunkline_engine.described import doc
from trunkline_engine.title import Map

CityId: TypeAlias = str
RouteId: TypeAlias = str
TicketId: TypeAlias = str

TRAINS = 20
TICKETS_DEALT = 2
TICKETS_TO_END = 6


class Card(StrEnum):
    """A train card. A route's colour is one of these, but never `locomotive`, which is wild."""

    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    BLACK = "black"
    WHITE = "white"
    LOCOMOTIVE = "locomotive"


COLOURS = tuple(card for card in Card if card is not Card.LOCOMOTIVE)


class City(Struct, frozen=True):
    """A city, and where to draw it. y points down."""

    id: CityId
    name: str
    x: int
    y: int
    coast: Literal["west", "east"] | None


class Route(Struct, frozen=True):
    """A route that one player can claim."""

    id: RouteId
    between: tuple[CityId, CityId]
    length: int
    colour: Card
    grey: Annotated[bool, doc("With `grey_routes`, it takes cards of any one colour.")]
    twin: Annotated[RouteId | None, doc("The other half of a double route.")]


class Ticket(Struct, frozen=True):
    """Two cities to join."""

    id: TicketId
    between: tuple[CityId, CityId]


class FirstJourneyMap(Map, frozen=True, tag="first-journey"):
    """A First Journey board, with its tickets."""

    cities: tuple[City, ...]
    routes: tuple[Route, ...]
    tickets: tuple[Ticket, ...]


class Board:
    """A map, indexed for play."""

    def __init__(self, source: FirstJourneyMap) -> None:
        self.cities = {city.id: city for city in source.cities}
        self.routes = {route.id: route for route in source.routes}
        self.tickets = {ticket.id: ticket for ticket in source.tickets}
        self.west = {city.id for city in source.cities if city.coast == "west"}
        self.east = {city.id for city in source.cities if city.coast == "east"}
