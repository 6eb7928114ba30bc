"""The `assocviewer` command: a subcommand, or else the window."""

import sys


def main() -> int:
    if sys.argv[1:] == ["--scan-worker"]:
        from assocviewer.text.workers import serve

        serve()
    return 0


if __name__ == "__main__":
    sys.exit(main())
