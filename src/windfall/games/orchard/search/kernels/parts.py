"""Parts: functions that only compiled code calls, and that need no machine code of their own.

Numba's decorators would wrap each one for Python and for C, optimise it and make machine code of
it, and do all that again for each constant that it is given. That doubles the wait.
A part is translated once for its arguments' types, and is optimised only inside each kernel.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from numba import types
from numba.core import codegen, compiler, registry
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

F = TypeVar("F", bound=Callable[..., Any])

PLAIN_TYPES = {int: types.int64, float: types.float64, None: types.void}
_UNDER_WAY = object()


class Flags(compiler.Flags):  # type: ignore[misc]
    """The whole search is compiled alike. Numba compares its flags for every operator it meets."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Flags)

    def __hash__(self) -> int:
        return 0


class _Unfinished(codegen.JITCodeLibrary):  # type: ignore[misc]
    """Code that stops at LLVM's IR. If Numba renames these steps, they will only be done again."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _Part:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._translations: dict[tuple[Any, ...], Any] = {}

    def signature(self, given: Sequence[Any]) -> Any:
        """How to call it with these types, for which it is translated if it has not been."""
        arguments = tuple(map(types.unliteral, given))
        if arguments not in self._translations:
            self._translations[arguments] = _UNDER_WAY
            try:
                self._translations[arguments] = self._translate(arguments)
            except BaseException:
                del self._translations[arguments]
                raise
        translation = self._translations[arguments]
        if translation is _UNDER_WAY:  # It calls itself, so only its annotation can say.
            return PLAIN_TYPES[self._function.__annotations__["return"]](*arguments)
        return translation.signature

    def call(self, context: Any, builder: Any, signature: Any, values: Any) -> Any:
        translation = self._translations[signature.args]
        if translation is _UNDER_WAY:
            return context.call_internal(builder, context.fndesc, signature, values)
        context.add_linking_libs([translation.library])
        return context.call_internal(builder, translation.fndesc, signature, values)

    def _translate(self, arguments: tuple[Any, ...]) -> Any:
        flags = Flags()
        flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = True
        flags.no_rewrites, flags.error_model = True, "numpy"
        typing, target = registry.cpu_target.typing_context, registry.cpu_target.target_context
        code = _Unfinished(target.codegen(), self._function.__qualname__)
        return compiler.compile_extra(
            typing, target, self._function, arguments, None, flags, {}, code
        )


def as_part(function: F) -> F:
    """Tell Numba how to type a call of this function, and how to make one."""
    part = _Part(function)

    class Typing(AbstractTemplate):  # type: ignore[misc]
        key = function

        def generic(self, arguments: Any, keywords: Any) -> Any:
            return part.signature(arguments)

    infer_global(function, types.Function(Typing))
    lower_builtin(function, types.VarArg(types.Any))(part.call)
    return function
