"""Seats are numbered from 0. Play goes up the numbers and wraps round."""

from typing import TypeAlias, TypeVar

T = TypeVar("T")

Seat: TypeAlias = int


def in_turn_order(first: Seat, seat_count: int) -> tuple[Seat, ...]:
    first %= seat_count
    return (*range(first, seat_count), *range(first))


def with_seat(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
