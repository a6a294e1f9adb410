"""A vector of 32 small numbers for Numba, so that one instruction tries 32 placements.

LLVM lowers these to whatever vector instructions the processor has.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

from windfall.games.orchard.search.layout import BANK, WIDTH

_LLVM_VECTOR = ir.VectorType(ir.IntType(16), WIDTH)


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("vector")


register_model(_Vector)(lambda manager, kind: models.PrimitiveModel(manager, kind, _LLVM_VECTOR))
_NUMBA_VECTOR = _Vector()


def _address(context: Any, builder: Any, kind: Any, row: Any) -> Any:
    return builder.bitcast(
        context.make_array(kind)(context, builder, row).data, _LLVM_VECTOR.as_pointer()
    )


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(ir.IntType(32), WIDTH)(order))


def _lower(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.icmp_unsigned("<", a, b), a, b)


def _load(typing: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, row, values[0]), align=2)

    return _NUMBA_VECTOR(row), build


def _store(typing: Any, row: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[1], _address(context, builder, row, values[0]), align=2)

    return types.void(row, vector), build


def _fill(typing: Any, value: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        number = builder.trunc(values[0], _LLVM_VECTOR.element)
        first = builder.insert_element(_LLVM_VECTOR(None), number, ir.IntType(32)(0))
        return _shuffled(builder, first, [0] * WIDTH)

    return _NUMBA_VECTOR(types.int64), build


def _add(typing: Any, a: Any, b: Any) -> Any:
    return _NUMBA_VECTOR(a, b), lambda context, builder, signature, values: builder.add(*values)


def _lowest(typing: Any, a: Any, b: Any) -> Any:
    return _NUMBA_VECTOR(a, b), lambda context, builder, signature, values: _lower(builder, *values)


def _fold(typing: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (folded,) = values
        for gap in (2 * BANK, BANK):
            folded = _lower(
                builder, folded, _shuffled(builder, folded, [n ^ gap for n in range(WIDTH)])
            )
        return folded

    return _NUMBA_VECTOR(vector), build


def _floats_of(typing: Any, record: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.bitcast(values[0], ir.FloatType().as_pointer())

    return types.CPointer(types.float32)(record), build


floats_of = intrinsic(_floats_of)
"""A structure that holds only floats, to be reached by number."""
load = intrinsic(_load)
store = intrinsic(_store)
fill = intrinsic(_fill)
add = intrinsic(_add)
"""Sums wrap round at 65,536."""
lowest = intrinsic(_lowest)
fold = intrinsic(_fold)
"""Each card's lowest over its four rotations, which lie a bank apart."""
