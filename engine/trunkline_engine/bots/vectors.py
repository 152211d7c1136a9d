"""Operations on a short row of numbers at once. The compiler does not vectorise loops this short.

Each is written in LLVM's instructions. A kernel calls it without its first argument.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

LANES, WIDE = 32, 64
_BYTE, _SHORT, _INT, _FLOAT = ir.IntType(8), ir.IntType(16), ir.IntType(32), ir.FloatType()


class _Rows:
    """A call's arguments, read as vectors."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        self.builder = builder
        self.values = [
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(signature.args, arguments, strict=True)
        ]

    def load(self, argument: int, lane: Any, lanes: int, row: Any = None) -> Any:
        start = self.builder.bitcast(self.values[argument], ir.VectorType(lane, lanes).as_pointer())
        return self.builder.load(start if row is None else self.builder.gep(start, [row]), align=1)

    def store(self, vector: Any) -> None:
        """Into the first argument."""
        self.builder.store(
            vector, self.builder.bitcast(self.values[0], vector.type.as_pointer()), align=1
        )

    def pick(self, vector: Any, places: list[int]) -> Any:
        return self.builder.shuffle_vector(vector, vector, ir.VectorType(_INT, len(places))(places))

    def spread(self, number: Any, lanes: int) -> Any:
        single = self.builder.insert_element(ir.VectorType(number.type, 1)(None), number, _INT(0))
        return self.pick(single, [0] * lanes)

    def least(self, one: Any, other: Any) -> Any:
        return self.builder.select(self.builder.icmp_unsigned("<", one, other), one, other)

    def fold(self, vector: Any, combine: Callable[[Any, Any], Any]) -> Any:
        while half := vector.type.count // 2:
            low, high = list(range(half)), list(range(half, 2 * half))
            vector = combine(self.pick(vector, low), self.pick(vector, high))
        return self.builder.extract_element(vector, _INT(0))


def _intrinsic(definition: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], intrinsic(definition))


def _built_by(build: Callable[[_Rows], Any]) -> Callable[..., Any]:
    return lambda *call: build(_Rows(*call))


@_intrinsic
def shorten(_typing: Any, row: Any, through: Any, _extra: Any) -> Any:
    """`row = min(row, through + extra)`, in 32 bytes that stop at 255."""

    def build(rows: _Rows) -> None:
        extra = rows.spread(rows.values[2], LANES)
        onward = rows.least(rows.load(1, _BYTE, LANES), rows.builder.not_(extra))
        rows.store(rows.least(rows.load(0, _BYTE, LANES), rows.builder.add(onward, extra)))

    return types.void(row, through, types.uint8), _built_by(build)


@_intrinsic
def lower(_typing: Any, row: Any, one: Any, other: Any, _extra: Any) -> Any:
    """`row = min(one, other + extra)`, in 32 shorts that are not negative."""

    def build(rows: _Rows) -> None:
        raised = rows.builder.add(rows.load(2, _SHORT, LANES), rows.spread(rows.values[3], LANES))
        rows.store(rows.least(rows.load(1, _SHORT, LANES), raised))

    return types.void(row, one, other, types.int16), _built_by(build)


@_intrinsic
def least_sum(_typing: Any, one: Any, other: Any) -> Any:
    """`min(one + other)`, in 32 shorts."""

    def build(rows: _Rows) -> Any:
        sums = rows.builder.add(rows.load(0, _SHORT, LANES), rows.load(1, _SHORT, LANES))
        return rows.builder.zext(rows.fold(sums, rows.least), ir.IntType(64))

    return types.int64(one, other), _built_by(build)


@_intrinsic
def total_saving(_typing: Any, old: Any, new: Any) -> Any:
    """`sum(max(0, old - new))`, in 32 shorts."""

    def build(rows: _Rows) -> Any:
        before = rows.load(0, _SHORT, LANES)
        savings = rows.builder.sub(before, rows.least(before, rows.load(1, _SHORT, LANES)))
        return rows.builder.zext(rows.fold(savings, rows.builder.add), ir.IntType(64))

    return types.int64(old, new), _built_by(build)


@_intrinsic
def weighted_saving(_typing: Any, old: Any, _extra: Any, new: Any, weights: Any) -> Any:
    """`sum(weights * max(0, old + extra - new))`, in 64 shorts and floats."""

    def build(rows: _Rows) -> Any:
        builder = rows.builder
        before = builder.add(rows.load(0, _SHORT, WIDE), rows.spread(rows.values[1], WIDE))
        savings = builder.sub(before, rows.least(before, rows.load(2, _SHORT, WIDE)))
        as_floats = builder.uitofp(savings, ir.VectorType(_FLOAT, WIDE))
        return rows.fold(builder.fmul(as_floats, rows.load(3, _FLOAT, WIDE)), builder.fadd)

    return types.float32(old, types.int16, new, weights), _built_by(build)


@_intrinsic
def cover_the_rest(_typing: Any, rests: Any, costs: Any) -> Any:
    """From a cost for each subset of five things, the cheapest cover of what each leaves out."""

    def build(rows: _Rows) -> None:
        covers = costs = rows.load(1, _SHORT, LANES)
        # Only one part of a cover can hold more than two of the five.
        for part in (subset for subset in range(1, LANES) if subset.bit_count() <= 2):
            without = rows.pick(covers, [subset & ~part for subset in range(LANES)])
            covers = rows.least(covers, rows.builder.add(without, rows.pick(costs, [part] * LANES)))
        rows.store(rows.pick(covers, list(reversed(range(LANES)))))

    return types.void(rests, costs), _built_by(build)


@_intrinsic
def layer(_typing: Any, out: Any, start: Any, inputs: Any, weights: Any, _floor: Any) -> Any:
    """`out = max(floor, start + inputs @ weights)`, in floats. `weights` is a record's field."""
    count, lanes = weights.shape

    def build(rows: _Rows) -> None:
        builder = rows.builder
        total = cgutils.alloca_once_value(builder, rows.load(1, _FLOAT, lanes))  # type: ignore[no-untyped-call]
        with cgutils.for_range(builder, ir.IntType(64)(count)) as loop:
            scale = rows.spread(builder.load(builder.gep(rows.values[2], [loop.index])), lanes)
            more = builder.fmul(scale, rows.load(3, _FLOAT, lanes, loop.index), flags=["contract"])
            builder.store(builder.fadd(builder.load(total), more, flags=["contract"]), total)
        sums, floor = builder.load(total), rows.spread(rows.values[4], lanes)
        rows.store(builder.select(builder.fcmp_ordered(">", sums, floor), sums, floor))

    return types.void(out, start, inputs, weights, types.float32), _built_by(build)
