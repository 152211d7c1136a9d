"""Seats are numbered from 0. Play goes up the numbers and wraps round."""

from typing import TypeAlias

Seat: TypeAlias = int


def in_turn_order(first: Seat, seat_count: int) -> tuple[Seat, ...]:
    return tuple((first + offset) % seat_count for offset in range(seat_count))
