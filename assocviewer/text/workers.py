"""Scanning on every core.

fugashi holds the GIL, so the scanners are processes. They are plain subprocesses rather than a
multiprocessing pool, which would run a user's script again unless it had a main guard.
"""

import os
import pickle
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue

from assocviewer.errors import InputError
from assocviewer.text.scanning import Scan, scan

WORKER_FLAG = "--scan-worker"
CORES = min(os.cpu_count() or 1, 16)
# Each shard needs the same scratch arrays, which glibc would otherwise hand back and fault in anew.
KEEP_FREED_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(2**25), "MALLOC_TRIM_THRESHOLD_": str(2**28)}


class Workers:
    def __init__(self, count: int = CORES) -> None:
        self._processes = [_start_worker() for _ in range(count)]
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        for process in self._processes:
            self._idle.put(process)
        self._threads = ThreadPoolExecutor(count)

    def submit(self, text: bytes, segmented: bool) -> Future[Scan]:
        return self._threads.submit(self._ask, text, segmented)

    def close(self) -> None:
        """Stops at once, finished or not."""
        for process in self._processes:
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes:
            # Leaving the block closes the pipes, one of which may hold an unsent shard.
            with suppress(OSError), process:
                pass

    def _ask(self, text: bytes, segmented: bool) -> Scan:
        process = self._idle.get()
        assert process.stdin and process.stdout
        try:
            pickle.dump((text, segmented), process.stdin, pickle.HIGHEST_PROTOCOL)
            process.stdin.flush()
            return pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise InputError("A worker process stopped, perhaps for lack of memory.") from error
        finally:
            self._idle.put(process)


def serve() -> None:
    """A worker's life: it ends when the parent goes away."""
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            result = scan(*pickle.load(sys.stdin.buffer))
            pickle.dump(result, sys.stdout.buffer, pickle.HIGHEST_PROTOCOL)
            sys.stdout.buffer.flush()


def _start_worker() -> subprocess.Popen[bytes]:
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "assocviewer"]
    return subprocess.Popen(
        [sys.executable, *module, WORKER_FLAG],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | KEEP_FREED_MEMORY | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
