"""Calling out of a kernel, which is how a search with no second thread is watched."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def _call_back(typing: Any, address: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        function = ir.FunctionType(ir.VoidType(), ())
        builder.call(builder.inttoptr(values[0], function.as_pointer()), ())

    return types.void(types.int64), build


call_back = intrinsic(_call_back)
"""Call the C function at this address. It takes nothing and returns nothing."""
