"""The `assocviewer` command: a subcommand, or else the window."""

import ctypes
import gc
import os
import sys

DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8


def main() -> int:
    # Idle BLAS threads spin on the cores that the workers need.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading makes many objects and no cycles. The window collects garbage on its own schedule.
    gc.disable()
    if sys.platform == "linux":
        _reuse_freed_memory()
    arguments = sys.argv[1:]
    if arguments == ["--scan-worker"]:
        from assocviewer.text.workers import serve

        serve()
        return 0

    from assocviewer.cli.main import is_for_command_line, run

    if is_for_command_line(arguments):
        status = run(arguments)
        gc.freeze()  # Or Python would search every object for cycles on its way out.
        return status
    if sys.platform == "linux" and not any(map(os.environ.get, DISPLAY_VARIABLES)):
        # Qt would abort with advice about its plug-ins.
        sys.exit("assocviewer: There is no display for the window. --help lists the subcommands.")

    from assocviewer.gui.app import run_window

    return run_window(arguments)


def _reuse_freed_memory() -> None:
    """Each stage then takes over the last one's scratch memory, in place of fresh pages."""
    os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(M_ARENA_MAX, 1)
        mallopt(M_MMAP_THRESHOLD, 2**25)
        mallopt(M_TRIM_THRESHOLD, 2**28)


if __name__ == "__main__":
    sys.exit(main())
