"""From what the user gave, paths or pasted text, to a list of files."""

import os
import stat
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import xxhash

from assocviewer.base.files import data_folder, keep_file
from assocviewer.base.messages import InputError, Message
from assocviewer.reading import archives, limits
from assocviewer.reading.file import (
    UniqueNames,
    belongs_to_project,
    is_hidden_folder,
    readable,
    suffix,
)
from assocviewer.reading.formats import BY_SUFFIX, TEXT

_SYSTEM_FILES = ("thumbs.db", "desktop.ini", "icon\r")
_MEDIA = frozenset(
    {"png", "jpg", "jpeg", "gif", "svg", "webp", "heic", "bmp", "tif", "tiff", "ico"}
    | {"mp3", "m4a", "wav", "opus", "mp4", "mov", "css", "js", "woff", "woff2", "ttf", "lnk"}
)


@dataclass(frozen=True, slots=True)
class SourceFile:
    path: Path
    name: str
    """Unique in its list, with "/" between folders, and the same wherever the corpus is kept."""
    size: int
    named: bool = False
    """The user named this very file, rather than a folder that holds it."""
    problem: Message | None = None
    """Why it will be skipped unopened. Such a file is no part of the corpus: do not hash it."""


def list_files(paths: Sequence[Path]) -> list[SourceFile]:
    """The files in the order of `paths`, sorted within folders, each listed once."""
    roots = list(dict.fromkeys(Path(os.path.abspath(path)) for path in paths))  # noqa: PTH100
    uses = Counter(root.name for root in roots)
    unique = UniqueNames()
    seen: set[str] = set()
    files: list[SourceFile] = []
    for root in roots:
        name = root.name if uses[root.name] == 1 else f"{root.parent.name}/{root.name}"
        name = readable(name.lstrip("/"))
        status = _status(root)
        real = os.path.realpath(root)
        if real in seen:
            continue
        seen.add(real)
        if stat.S_ISDIR(status.st_mode):
            prefix = f"{unique.claim(name)}/" if len(roots) > 1 else ""
            files += _walk(root, real, prefix, seen, unique)
        else:
            size = status.st_size
            files.append(SourceFile(root, unique.claim(name), size, True, _too_large(size)))
    limits.check_corpus_size(sum(file.size for file in files if _is_text(file)))
    return files


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb", buffering=0) as stream:
            limits.check_size(os.fstat(stream.fileno()).st_size, limits.FILE_BYTES)
            return stream.readall()
    except OSError as error:
        raise InputError("{reason}", reason=_unreadable(error)) from None


def reason_to_skip(name: str) -> Message | None:
    """Why a file that was found in a folder or archive is not opened."""
    if _is_temporary(name):
        return Message("This is a hidden or temporary file.")
    if suffix(name) not in (*BY_SUFFIX, archives.SUFFIX):
        return Message("Files of type .{suffix} are not read.", suffix=suffix(name))
    return None


def is_clutter(name: str) -> bool:
    """Whether nobody would look for text in a file of this name."""
    return _is_temporary(name) or suffix(name) in _MEDIA


def _is_temporary(name: str) -> bool:
    last = name.rpartition("/")[2]
    return last.startswith((".", "~$")) or last.endswith("~") or last.lower() in _SYSTEM_FILES


def _is_text(file: SourceFile) -> bool:
    ending = suffix(file.name)
    return not (file.problem or ending == archives.SUFFIX or BY_SUFFIX.get(ending, TEXT).is_packed)


def _status(path: Path) -> os.stat_result:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise InputError("There is no file or folder called {path}.", path=path) from None
    except OSError as error:
        raise InputError("{name}: {reason}", name=path, reason=_unreadable(error)) from None
    if not (stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode)):
        raise InputError("{path} is not an ordinary file or folder.", path=path)
    return status


def _walk(
    root: Path, real_root: str, prefix: str, seen: set[str], unique: UniqueNames
) -> Iterator[SourceFile]:
    """Depth first, a folder's files before its subfolders. Pipes and devices are passed over."""
    pending = [(root, real_root, prefix)]
    while pending:
        folder, real_folder, prefix = pending.pop()
        try:
            with os.scandir(folder) as scan:
                entries = [(readable(entry.name), entry) for entry in scan]
        except OSError as error:
            yield SourceFile(folder, prefix or folder.name, 0, problem=_unreadable(error))
            continue
        subfolders = []
        for name, entry in sorted(entries, key=lambda pair: (pair[0], pair[1].name)):
            path = folder / entry.name
            linked = entry.is_symlink()
            real = os.path.realpath(path) if linked else real_folder + os.sep + entry.name
            if real in seen or (linked and _doubles_back(real, real_root)):
                continue
            seen.add(real)
            try:
                status = entry.stat()
            except OSError as error:
                yield SourceFile(path, unique.claim(prefix + name), 0, problem=_unreadable(error))
                continue
            if stat.S_ISDIR(status.st_mode) and not is_hidden_folder(name):
                subfolders.append((path, real, f"{prefix}{name}/"))
            elif stat.S_ISREG(status.st_mode) and not belongs_to_project(name):
                problem = reason_to_skip(name) or _too_large(status.st_size)
                yield SourceFile(path, unique.claim(prefix + name), status.st_size, False, problem)
        pending += reversed(subfolders)


def _doubles_back(target: str, root: str) -> bool:
    """Whether a link leads to something that is listed anyway, or to a folder above the root."""
    path = Path(target)
    return os.path.exists(path) and (path.is_relative_to(root) or Path(root).is_relative_to(path))  # noqa: PTH110


def _too_large(size: int) -> Message | None:
    try:
        limits.check_size(size, limits.FILE_BYTES)
    except InputError as error:
        return error.message
    return None


def _unreadable(error: OSError) -> Message:
    return Message("It cannot be opened ({cause}).", cause=error.strerror or error)


def keep_pasted(text: str) -> Path:
    """Pasted text becomes a file in the data folder, so that its project can be opened again."""
    if not text.strip():
        raise InputError("There is no text on the clipboard. Copy some, and try again.")
    content = text.encode("utf-8-sig", errors="replace")
    path = data_folder() / "pasted" / f"pasted-{xxhash.xxh3_64_hexdigest(content)[:8]}.txt"
    keep_file(path, content)
    return path
