"""Pyodide's WebAssembly, less the exports that nothing on the site calls.

It exports thousands of functions for extension modules, and the site loads none that needs them.
Each would cost every worker several objects and some of its launch.
"""

import re
from collections.abc import Iterator
from io import BytesIO

_HEADER, _IMPORTS, _EXPORTS, _FUNCTION = 8, 2, 7, b"\0"
_PASSED_ON = re.compile(r'(\w+)=Module\["\1"\]=wasmExports\["\w+"\];')
_DECLARED = re.compile(r"var (?:\w+,){1000,}\w+;")


def trimmed(wasm: bytes, script: str) -> bytes:
    """Keeps each function that Pyodide's script or the module's own imports so much as name."""
    used = _DECLARED.sub("", _PASSED_ON.sub("", script))
    sections = list(_sections(wasm))
    used += dict(sections)[_IMPORTS].decode("latin-1")
    names = {word.lstrip("_") for word in re.findall(r"\w+", used, re.ASCII)}
    result = wasm[:_HEADER]
    for kind, body in sections:
        kept = _only(names, body) if kind == _EXPORTS else body
        result += bytes([kind]) + _written(len(kept)) + kept
    return result


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    stream = BytesIO(wasm[_HEADER:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_number(stream))


def _only(names: set[str], exports: bytes) -> bytes:
    stream, kept = BytesIO(exports), []
    for _ in range(_number(stream)):
        start = stream.tell()
        name, kind, _ = stream.read(_number(stream)), stream.read(1), _number(stream)
        if kind != _FUNCTION or name.decode().lstrip("_") in names:
            kept.append(exports[start : stream.tell()])
    return _written(len(kept)) + b"".join(kept)


def _number(stream: BytesIO) -> int:
    """LEB128: seven bits a byte, lowest first."""
    (byte,) = stream.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _number(stream)


def _written(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _written(number >> 7)
