"""Renders exports in a helper process, one at a time, link previews first.

An export is as much work as fifty steps of a drag. In the web worker it would stall every reader
there, and matplotlib is not safe in threads. The helper runs at low priority and starts with the
first export. It is ended when it is stuck or idle, and it ends when its worker does.

The standard library's process pool reads a reply with a call that gevent cannot interrupt, so a
helper that froze in mid-reply would hang its whole worker. `subprocess` pipes give way.
"""

import contextlib
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator

from werkzeug.exceptions import ClientDisconnected, ServiceUnavailable

from .. import export
from ..model.parsing import InputError
from ..render import processes

MAX_WAITING = 32
"""For previews, and again for other exports."""
MAX_KEPT = 24
STUCK_SECONDS = 20
IDLE_SECONDS = 60
_LARGE_PNG = 2400
"""Past this width, a canvas is tens of megabytes, which the helper would not give back."""


class ExportWorker:
    def __init__(self) -> None:
        self._queue = _Queue()
        self._helper = _Helper()
        self._kept: dict[export.ExportRequest, bytes] = {}

    def file(self, order: export.ExportRequest, client_left: Callable[[], bool]) -> bytes:
        if kept := self._kept.get(order):
            return kept
        with self._queue.turn(order.preview, client_left):
            content = self._kept[order] = self._kept.get(order) or self._helper.render(order)
            if len(self._kept) > MAX_KEPT:
                del self._kept[next(iter(self._kept))]
            if order.suffix == "png" and order.width > _LARGE_PNG and self._queue.is_empty():
                self._helper.end()
            return content


class _Queue:
    """One at a time, in order of arrival, but the urgent before the rest."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._urgent: list[object] = []
        self._others: list[object] = []
        self._busy = False

    def is_empty(self) -> bool:
        return not (self._urgent or self._others)

    @contextlib.contextmanager
    def turn(self, urgent: bool, gave_up: Callable[[], bool]) -> Iterator[None]:
        ticket, line = object(), self._urgent if urgent else self._others
        with self._changed:
            if len(line) >= MAX_WAITING:
                raise ServiceUnavailable("Too many exports are waiting. Try again.", retry_after=5)
            line.append(ticket)
            try:
                # Each finished export wakes all who wait, so those who have left free their place.
                while not gave_up():
                    if not self._busy and ticket is (self._urgent or self._others)[0]:
                        break
                    self._changed.wait()
                else:
                    self._changed.notify_all()
                    raise ClientDisconnected
            finally:
                line.remove(ticket)
            self._busy = True
        try:
            yield
        finally:
            with self._changed:
                self._busy = False
                self._changed.notify_all()


class _Helper:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._deadline: threading.Timer | None = None

    def render(self, order: export.ExportRequest) -> bytes:
        self._cancel_deadline()
        if self._process is None or self._process.poll() is not None:
            self._process = processes.start(__name__, subprocess.PIPE, subprocess.PIPE)
        process = self._process
        assert process.stdin
        assert process.stdout
        self._end_after(STUCK_SECONDS, process)
        try:
            pickle.dump(order, process.stdin)
            process.stdin.flush()
            result: bytes | InputError = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            _end(process)
            raise ServiceUnavailable("The export was cut off. Try again.", retry_after=1) from None
        self._cancel_deadline()
        self._end_after(IDLE_SECONDS, process)
        if isinstance(result, InputError):
            raise result
        return result

    def end(self) -> None:
        self._cancel_deadline()
        if self._process:
            _end(self._process)

    def _end_after(self, seconds: float, process: "subprocess.Popen[bytes]") -> None:
        self._deadline = threading.Timer(seconds, _end, [process])
        self._deadline.daemon = True
        self._deadline.start()

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline.join()  # If it has just passed, the process is gone once this returns.


def _end(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    process.wait()


def _work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            result: bytes | InputError
            try:
                result = export.render(pickle.load(sys.stdin.buffer))
            except InputError as error:
                result = error
            pickle.dump(result, sys.stdout.buffer)
            sys.stdout.buffer.flush()
            gc.collect()  # A figure is full of cycles, and holds its whole canvas.


if __name__ == "__main__":
    _work()
