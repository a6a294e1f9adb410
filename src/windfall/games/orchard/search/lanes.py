"""A vector of 32 small numbers for Numba, so that one instruction tries 32 turned cards.

LLVM lowers these to whatever vector instructions the processor has.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from llvmlite import ir
from numba import njit, types
from numba.extending import intrinsic, models, register_model

WIDTH = 32

F = TypeVar("F", bound=Callable[..., Any])

_VECTOR = ir.VectorType(ir.IntType(16), WIDTH)


def compiled(signature: Any = None) -> Callable[[F], F]:
    """Compile a function. One that recurses needs its signature, or it crashes from the cache."""
    decorate: Callable[[F], F] = njit(signature, error_model="numpy", cache=True, nogil=True)
    return decorate


class _Lanes(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__("lanes")


register_model(_Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))
_LANES = _Lanes()


def _address(context: Any, builder: Any, kind: Any, row: Any) -> Any:
    return builder.bitcast(
        context.make_array(kind)(context, builder, row).data, _VECTOR.as_pointer()
    )


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(ir.IntType(32), WIDTH)(order))


def _lower(builder: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.icmp_unsigned("<", a, b), a, b)


def _load(typing: Any, row: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, row, values[0]), align=2)

    return _LANES(row), build


def _store(typing: Any, row: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[1], _address(context, builder, row, values[0]), align=2)

    return types.void(row, vector), build


def _fill(typing: Any, value: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        number = builder.trunc(values[0], _VECTOR.element)
        first = builder.insert_element(_VECTOR(None), number, ir.IntType(32)(0))
        return _shuffled(builder, first, [0] * WIDTH)

    return _LANES(types.int64), build


def _add(typing: Any, a: Any, b: Any) -> Any:
    return _LANES(a, b), lambda context, builder, signature, values: builder.add(*values)


def _lowest(typing: Any, a: Any, b: Any) -> Any:
    return _LANES(a, b), lambda context, builder, signature, values: _lower(builder, *values)


def _fold(typing: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        (folded,) = values
        for gap in (WIDTH // 2, WIDTH // 4):
            folded = _lower(
                builder, folded, _shuffled(builder, folded, [n ^ gap for n in range(WIDTH)])
            )
        return folded

    return _LANES(vector), build


load = intrinsic(_load)
store = intrinsic(_store)
fill = intrinsic(_fill)
add = intrinsic(_add)
"""Sums wrap round at 65,536."""
lowest = intrinsic(_lowest)
fold = intrinsic(_fold)
"""The lowest of each four lanes that lie eight apart."""
