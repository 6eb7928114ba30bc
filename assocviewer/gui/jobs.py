"""Background work in which the newest job wins."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from threading import Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Cancelled, Progress

Result = TypeVar("Result")
REPORT_SECONDS = 0.05


@dataclass(eq=False)
class _Job:
    work: Callable[[Progress], Any]
    done: Callable[[Any], None]
    failed: Callable[[InputError], None] | None
    result: Any = None
    error: Exception | None = None


class Jobs(QObject):
    """Runs `work(progress)` on a thread of its own, and calls back on the GUI thread.

    Jobs run one at a time, and no thread is kept between them.
    """

    progressed = Signal(object, float)
    stopped = Signal()
    cancelled = Signal()
    refused = Signal(object)
    """An `InputError` from a job that has no `failed` callback."""
    _ended = Signal(object)
    _reported = Signal(object, object, float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: Thread | None = None
        self._newest: _Job | None = None
        self._closed = False
        self.must_finish = False
        """Whether closing waits for the work, as for a file that is being saved."""
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._reported.connect(self._report, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._newest is not None

    def start(
        self,
        work: Callable[[Progress], Result],
        done: Callable[[Result], None],
        failed: Callable[[InputError], None] | None = None,
    ) -> None:
        if not self._closed:
            self._newest = _Job(work, done, failed)
            self._run_newest()

    def cancel(self) -> None:
        if self._newest is not None:
            self._newest = None
            self.stopped.emit()
            self.cancelled.emit()

    def cancel_and_wait(self) -> None:
        self.cancel()
        self._join()

    def retire(self) -> None:
        """Cancel, and let the thread end without waiting for it."""
        self.cancel()
        self._closed = True

    def close(self) -> None:
        if self.must_finish:
            self._join()
        self._closed, self._newest = True, None
        self._join()

    def _run_newest(self) -> None:
        if self._newest and not self._thread:
            self._thread = Thread(target=self._run, args=[self._newest], name="job")
            self._thread.start()

    def _join(self) -> None:
        if self._thread:
            self._thread.join()
            self._thread = None

    def _run(self, job: _Job) -> None:
        reported = time.monotonic()

        def progress(stage: Message, share: float) -> None:
            nonlocal reported
            if job is not self._newest:
                raise Cancelled
            if time.monotonic() - reported > REPORT_SECONDS:
                reported = time.monotonic()
                self._reported.emit(job, stage, float(share))

        try:
            job.result = job.work(progress)
        except Cancelled:
            pass
        except Exception as error:
            job.error = error
        self._ended.emit(job)

    def _report(self, job: _Job, stage: Message, share: float) -> None:
        if job is self._newest:
            self.progressed.emit(stage, share)

    def _deliver(self, job: _Job) -> None:
        self._join()
        # Staleness is judged here, since a newer job may have started while this was queued.
        if job is not self._newest:
            self._run_newest()
            return
        self._newest = None
        self.stopped.emit()
        if job.error is None:
            job.done(job.result)
        elif isinstance(job.error, InputError):
            (job.failed or self.refused.emit)(job.error)
        else:
            raise job.error
