"""Timing whole processes, and printing a result beside its target."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import psutil

CORES = os.cpu_count() or 1
PRODUCT = [sys.executable, "-m", "assocviewer"]


@contextmanager
def environment() -> Iterator[dict[str, str]]:
    """With an empty cache and no projects."""
    with tempfile.TemporaryDirectory() as home:
        yield os.environ | {"ASSOCVIEWER_HOME": home, "LC_ALL": "C.UTF-8"}


def seconds(command: Sequence[object], env: dict[str, str]) -> float:
    began = time.perf_counter()
    subprocess.run(list(map(str, command)), env=env, check=True, capture_output=True)
    return time.perf_counter() - began


def cold_seconds(command: Sequence[object]) -> float:
    with environment() as fresh:
        return seconds(command, fresh)


def peak_gigabytes(command: Sequence[object]) -> float:
    """The most that a process and its children held at once, counting shared pages once."""
    peak = 0
    with environment() as fresh:
        process = psutil.Popen(list(map(str, command)), env=fresh, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children()]
                peak = max(peak, sum(member.memory_full_info().pss for member in family))
            time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, str(command))
    return peak / 1e9


def report(what: str, figure: str, target: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else f"  [{target}: {'met' if met else 'NOT MET'}]"
    print(f"{what:<52} {figure}{verdict}", flush=True)
