"""Where JavaScript's values become Python's. Nothing else in the worker knows of Pyodide."""

from collections.abc import Awaitable
from typing import Any

from pyodide.ffi import create_proxy, to_js

from windfall.browser.platforms import BrowserPlatform, Disk
from windfall.browser.requests import Requests


class _Search:
    def __init__(self, started: Any) -> None:
        self._started = started
        self.answer: Awaitable[bytes | None] = self._answer()

    async def _answer(self) -> bytes | None:
        answer = await self._started.answer
        return answer.to_bytes() if answer else None

    def stop(self) -> None:
        self._started.stop()


class Worker:
    def __init__(self, disk: Disk, copies: Disk, start_search: Any, send: Any) -> None:
        platform = BrowserPlatform(
            disk, copies, lambda job, tell: _Search(start_search(to_js(job), create_proxy(tell)))
        )
        self._requests = Requests(platform, lambda n, text, file: send(n, text, to_js(file)))
        self.cancel = self._requests.cancel
        self.notice_other_tab = self._requests.notice_other_tab

    def begin(self, number: int, message: str, upload: Any = None) -> None:
        self._requests.begin(number, message, None if upload is None else upload.to_bytes())
