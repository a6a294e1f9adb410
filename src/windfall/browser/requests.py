"""The worker's entry: from the page's messages to operations, and from answers to messages."""

import asyncio
import json
import logging
from collections.abc import Callable
from contextlib import aclosing
from functools import partial
from typing import Any

from windfall.app import App, Caller
from windfall.app.errors import status_of
from windfall.app.platforms import Platform
from windfall.core.errors import WindfallError
from windfall.core.progress import ON_PROGRESS, ON_TALLY, Progress, Tally
from windfall.core.refusals import explanation

HOST_KEY = "this-device"
"""The games are on the caller's own device, so it is no secret. `base/backend.js` has it too."""

Send = Callable[[int, str, bytes | None], None]
"""Takes a request's number, a JSON message, and the bytes of any file that goes with it."""


class Requests:
    def __init__(self, platform: Platform, send: Send) -> None:
        self._app, self._send = App(platform), send
        self._open: dict[int, asyncio.Task[None]] = {}

    def begin(self, number: int, message: str, upload: bytes | None = None) -> None:
        """`message` is `{operation or feed, arguments, token, viewer}`."""
        task = self._open[number] = asyncio.ensure_future(self._answer(number, message, upload))
        task.add_done_callback(lambda _: self._open.pop(number))

    def cancel(self, number: int) -> None:
        if task := self._open.get(number):
            task.cancel()

    def notice_other_tab(self) -> None:
        self._app.changes.publish_all()

    async def _answer(self, number: int, message: str, upload: bytes | None) -> None:
        request = json.loads(message)
        caller = Caller(request["token"] == HOST_KEY, request["token"], request["viewer"])
        arguments = request["arguments"] | ({} if upload is None else {"data": upload})
        ON_PROGRESS.set(partial(self._tell_progress, number))
        ON_TALLY.set(partial(self._tell_progress, number))
        try:
            if "feed" in request:
                async with aclosing(self._app.watch(request["feed"], arguments, caller)) as feed:
                    async for answer in feed:
                        self._reply(number, answer)
            else:
                self._reply(number, await self._app.call(request["operation"], arguments, caller))
        except WindfallError as error:
            self._send(number, json.dumps({"status": status_of(error), **explanation(error)}), None)
        except Exception:
            logging.getLogger("windfall").exception("A request failed")
            self._send(number, json.dumps({"status": 500}), None)

    def _tell_progress(self, number: int, progress: Progress | Tally) -> None:
        self._send(number, json.dumps({"progress": progress}), None)

    def _reply(self, number: int, answer: Any) -> None:
        file = answer.pop("data", None) if isinstance(answer, dict) else None
        self._send(number, json.dumps({"answer": answer}), file)
