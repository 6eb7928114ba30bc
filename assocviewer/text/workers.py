"""Scanning on every core.

fugashi holds the GIL, so the scanners are processes. They are plain subprocesses rather than a
multiprocessing pool, which would run a user's script again unless it had a main guard.
"""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO

from assocviewer.base.messages import InputError
from assocviewer.base.threads import CORES
from assocviewer.text.tokenizers import TOKENIZERS, Scan, scan

WORKER_FLAG = "--scan-worker"
SCRATCH_PREFIX = "assocviewer-scratch-"
STALE_SECONDS = 3600


class Workers:
    """They share a temporary folder, for whatever a tokenizer prepares."""

    def __init__(self, count: int = CORES) -> None:
        self._scratch = _new_scratch()
        self._processes: list[subprocess.Popen[bytes]] = []
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        self._threads = ThreadPoolExecutor(count)
        try:
            for _ in range(count):
                self._processes.append(_start_worker(self._scratch))
                self._idle.put(self._processes[-1])
        except OSError as error:
            self.close()
            raise _stopped() from error

    def submit(self, text: bytes, tokenizer: str) -> Future[Scan]:
        if self._scratch:
            TOKENIZERS[tokenizer].prepare(text, self._scratch)
        return self._threads.submit(self._ask, text, tokenizer)

    def close(self) -> None:
        """Stops at once, finished or not."""
        for process in self._processes:
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes:
            # Leaving the block closes the pipes, one of which may hold an unsent shard.
            with suppress(OSError), process:
                pass
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _ask(self, text: bytes, tokenizer: str) -> Scan:
        process = self._idle.get()
        assert process.stdin and process.stdout
        try:
            _send((text, tokenizer), process.stdin)
            return pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise _stopped() from error
        finally:
            self._idle.put(process)


def serve() -> None:
    """A worker's life. The parent kills it, so it ends here only if the parent died first."""
    if sys.platform != "win32":
        os.nice(5)  # The parent draws the window, and every worker waits for it.
    scratch, has_scanned = None, False
    with suppress(EOFError, OSError, KeyboardInterrupt, pickle.UnpicklingError):
        scratch = pickle.load(sys.stdin.buffer)
        while True:
            text, tokenizer = pickle.load(sys.stdin.buffer)
            has_scanned = True
            _send(scan(text, tokenizer, scratch), sys.stdout.buffer)
    if scratch:
        _remove_orphaned(scratch, has_scanned)


def _stopped() -> InputError:
    return InputError("A worker process stopped, perhaps for lack of memory.")


def _remove_orphaned(scratch: Path, has_scanned: bool) -> None:
    """Windows deletes no file that a process has mapped, so that is left to a fresh worker."""
    if not has_scanned and sys.platform == "win32":
        time.sleep(1)  # The worker that started this one is still on its way out.
    shutil.rmtree(scratch, ignore_errors=True)
    if has_scanned and scratch.exists():
        _start_worker(scratch)


def _new_scratch() -> Path | None:
    """Also sweeps away the folders of runs that were killed together with their workers."""
    with suppress(OSError):
        for folder in Path(tempfile.gettempdir()).glob(f"{SCRATCH_PREFIX}*"):
            if time.time() - folder.lstat().st_mtime > STALE_SECONDS:
                shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        return Path(tempfile.mkdtemp(prefix=SCRATCH_PREFIX))
    return None


def _send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _start_worker(scratch: Path | None) -> subprocess.Popen[bytes]:
    module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "assocviewer"]
    process = subprocess.Popen(
        [sys.executable, *module, WORKER_FLAG],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        # It shares the parent's console. One of its own could outlive it and hold the pipes open.
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    assert process.stdin
    with suppress(OSError):  # A worker that has died already is reported when it is given work.
        _send(scratch, process.stdin)
    return process
