"""Optional libraries, and what to say when one is missing."""

import importlib
from typing import Any

from windfall.core.errors import Unavailable


def need(module: str, extra: str, otherwise: str = "") -> Any:
    """Import a module that one of Windfall's extras installs."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtra(
            f"this needs {module.partition('.')[0]}, from the extra windfall-games[{extra}]: "
            f'in the folder that Windfall came in, run pip install ".[{extra}]"{otherwise}'
        ) from error


class MissingExtra(Unavailable, ImportError):
    """Also an `ImportError`, which is what `import windfall.rl` is expected to raise."""
