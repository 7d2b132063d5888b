"""Lets Ctrl-C stop a call into Java.

Python handles a signal only in its main thread, and only between its own instructions. So the main thread hands a long
call to another thread and waits. At a signal it interrupts that thread, which Lifekit's engines obey.
"""

from __future__ import annotations

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from ._jvm import java

T = TypeVar("T")

# Windows delivers no signal to a wait that has no end.
_LOOK_SECONDS = 0.1
_PATIENCE_SECONDS = 5


class _Helper:
    def __init__(self) -> None:
        self.calls: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = queue.SimpleQueue()
        self._java_thread: Future[Any] = Future()
        threading.Thread(target=self._serve, name="lifekit", daemon=True).start()

    def _serve(self) -> None:
        self._java_thread.set_result(java("java.lang.Thread").currentThread())
        while task := self.calls.get():
            call, outcome = task
            try:
                outcome.set_result(call())
            except BaseException as failure:
                outcome.set_exception(failure)
            del task, call, outcome
        java("java.lang.Thread").detach()

    def retire(self) -> None:
        """An interrupt may come after its call has ended, so no later call runs on this thread."""
        self.calls.put(None)
        self._java_thread.result().interrupt()


_idle: list[_Helper] = []


def interruptibly(call: Callable[[], T]) -> T:
    if threading.current_thread() is not threading.main_thread():
        return call()
    helper = _idle.pop() if _idle else _Helper()
    outcome: Future[T] = Future()
    ended = threading.Lock()
    ended.acquire()
    outcome.add_done_callback(lambda _: ended.release())
    try:
        helper.calls.put((call, outcome))
        while not ended.acquire(timeout=_LOOK_SECONDS):
            pass
    except BaseException:
        helper.retire()
        # A universe must be at a whole generation before its owner sees it again.
        if not outcome.done():
            ended.acquire(timeout=_PATIENCE_SECONDS)
        raise
    _idle.append(helper)
    return outcome.result()
