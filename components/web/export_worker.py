"""Renders exports in a helper process, one at a time.

An export is as much work as fifty steps of a drag. In the worker it would stall every reader
there, and matplotlib is not safe in threads. The helper runs at low priority, starts with the
first export, and ends when its worker does.
"""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading

from werkzeug.exceptions import ServiceUnavailable

from .. import export
from ..model.parsing import InputError

MAX_WAITING = 32
MAX_KEPT = 24


class ExportWorker:
    def __init__(self) -> None:
        self._places = threading.BoundedSemaphore(MAX_WAITING)
        self._turn = threading.Lock()
        self._kept: dict[export.ExportRequest, bytes] = {}
        self._helper: subprocess.Popen[bytes] | None = None

    def file(self, order: export.ExportRequest) -> bytes:
        if kept := self._kept.get(order):
            return kept
        if not self._places.acquire(blocking=False):
            raise ServiceUnavailable("Too many exports are waiting. Try again.", retry_after=5)
        try:
            with self._turn:
                content = self._kept[order] = self._kept.get(order) or self._render(order)
                if len(self._kept) > MAX_KEPT:
                    del self._kept[next(iter(self._kept))]
                return content
        finally:
            self._places.release()

    def _render(self, order: export.ExportRequest) -> bytes:
        if self._helper is None or self._helper.poll() is not None:
            # -P keeps the current folder, with any `metrics.py` in it, off the helper's path.
            self._helper = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            )
        helper = self._helper
        assert helper.stdin
        assert helper.stdout
        try:
            pickle.dump(order, helper.stdin)
            helper.stdin.flush()
            result: bytes | InputError = pickle.load(helper.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            helper.kill()
            helper.wait()
            raise ServiceUnavailable("The export was cut off. Try again.", retry_after=1) from None
        if isinstance(result, InputError):
            raise result
        return result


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


if __name__ == "__main__":
    _work()
