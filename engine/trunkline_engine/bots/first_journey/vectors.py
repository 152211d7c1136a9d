"""Two operations on 32 numbers at once. The compiler does not vectorise loops as short as these."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

LANES = 32


def _intrinsic(definition: Callable[..., Any]) -> Callable[[Any, Any, Any], None]:
    """A kernel calls it without its first argument."""
    return cast(Callable[[Any, Any, Any], None], intrinsic(definition))


def _vectors_in(context: Any, builder: Any, signature: Any, arguments: Any, lane: Any) -> Any:
    """Where the first array starts, both arrays' first lanes, and the number in every lane."""
    kind = ir.VectorType(lane, LANES)
    target, source = (
        builder.bitcast(context.make_array(array)(context, builder, value).data, kind.as_pointer())
        for array, value in zip(signature.args[:2], arguments, strict=False)
    )
    first = builder.insert_element(ir.Constant(kind, None), arguments[2], ir.IntType(32)(0))
    spread = builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))
    return target, builder.load(target, align=1), builder.load(source, align=1), spread


@_intrinsic
def shorten(_typing: Any, row: Any, through: Any, _extra: Any) -> Any:
    """`row = min(row, through + extra)`, in bytes that stop at 255."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        target, old, onward, extra = _vectors_in(
            context, builder, signature, arguments, ir.IntType(8)
        )
        room = builder.not_(extra)
        new = builder.add(
            builder.select(builder.icmp_unsigned("<", onward, room), onward, room), extra
        )
        builder.store(
            builder.select(builder.icmp_unsigned("<", new, old), new, old), target, align=1
        )

    return types.void(row, through, types.uint8), build


@_intrinsic
def add_scaled(_typing: Any, total: Any, row: Any, _scale: Any) -> Any:
    """`total += row * scale`, in 32-bit floats."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        target, old, more, scale = _vectors_in(
            context, builder, signature, arguments, ir.FloatType()
        )
        builder.store(builder.fadd(old, builder.fmul(more, scale)), target, align=1)

    return types.void(total, row, types.float32), build
