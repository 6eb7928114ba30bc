"""Numpy work on every core."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from assocviewer.base.messages import Message
from assocviewer.base.progress import Cancelled, Progress

CORES = min(os.cpu_count() or 1, 16)
CHUNK = 2**18
"""So many items stay in the processor's cache, even when numpy widens them to serve as indices."""
Task = TypeVar("Task")
Result = TypeVar("Result")
Other = TypeVar("Other")


def in_threads(work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
    """Results in order. Few tasks run ahead, which bounds memory and the wait after a cancel."""
    pending: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(CORES) as pool:
        for task in tasks:
            pending.append(pool.submit(work, task))
            if len(pending) > CORES + 1:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def side_by_side(
    main: Callable[[Progress], Result], side: Callable[[Progress], Other], progress: Progress
) -> tuple[Result, Other]:
    """Each fills the core that the other leaves idle. `progress` is called on this thread alone."""
    reports, is_over = deque[tuple[Message, float]](maxlen=1), False

    def note(stage: Message, done: float) -> None:
        if is_over:
            raise Cancelled
        reports.append((stage, done))

    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(side, note)
        try:
            result = main(progress)
            while not wait([other], timeout=0.05).done:
                if reports:
                    progress(*reports.pop())
            return result, other.result()
        finally:
            is_over = True


def in_chunks(work: Callable[[slice], Result], size: int) -> Iterator[Result]:
    """The results for one or more slices that together cover `size` items."""
    if size <= CHUNK:
        return iter([work(slice(0, size))])
    return in_threads(work, (slice(at, min(at + CHUNK, size)) for at in range(0, size, CHUNK)))
