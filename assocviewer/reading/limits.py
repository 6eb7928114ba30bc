"""How much one file may ask of the machine. docs/formats.md lists these."""

from assocviewer.errors import InputError

MEGABYTE = 1_000_000

FILE_BYTES = 500 * MEGABYTE
UNPACKED_BYTES = 1_000 * MEGABYTE
ARCHIVE_DEPTH = 3
ARCHIVE_MEMBERS = 200_000


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            "The file is larger than the limit of {limit:,} MB. Split it into smaller files.",
            limit=limit // MEGABYTE,
        )
