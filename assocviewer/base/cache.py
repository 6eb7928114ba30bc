"""Results kept on disk under a hash of everything that they depend on.

An entry holds raw arrays, text and JSON, never pickles, and a checksum. One that is damaged, or
cannot be written, only costs the time to compute it again.
"""

import dataclasses
import json
import mmap
import os
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from functools import cache
from pathlib import Path
from threading import RLock, Thread
from typing import Any, TypeVar, get_args
from weakref import WeakValueDictionary

import numpy as np
import xxhash

from assocviewer.base.files import atomic_path
from assocviewer.base.messages import InputError
from assocviewer.base.version import VERSION

Stage = TypeVar("Stage")
MATRIX_PARTS = ("data", "indices", "indptr")
SIZE_LIMIT = 3 * 2**30
LARGE, HUGE = 2**23, 2**29
ALIGNMENT = 16
DIGEST_SIZE = 16
_WRITERS = WeakValueDictionary[str, Thread]()


def digest(*parts: object) -> str:
    """A name for some bytes, or for values with a stable `repr`."""
    hasher = xxhash.xxh3_128()
    for part in parts:
        hasher.update(part if isinstance(part, bytes) else ascii(part).encode())
    return hasher.hexdigest()


@dataclass(frozen=True)
class Cache:
    """With no folder, nothing is kept."""

    folder: Path | None
    size_limit: int = SIZE_LIMIT

    def load(self, key: str) -> dict[str, Any] | None:
        if self.folder is None:
            return None
        if writer := _WRITERS.get(key):
            writer.join()
        path = self.folder / digest(_code_digest(), key)
        with suppress(OSError, ValueError):
            with path.open("rb") as file:
                content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            fields = _unpack(content)
            os.utime(path)
            return fields
        return None

    def store(self, key: str, fields: Mapping[str, Any]) -> None:
        """Keep fields that are each a one-dimensional array or a JSON value."""
        if self.folder is None:
            return
        with suppress(OSError, InputError):
            self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            with atomic_path(self.folder / digest(_code_digest(), key), replace=True) as draft:
                _pack(fields, draft)

    def exchanged(self, key: str, fields: Mapping[str, Any]) -> dict[str, Any] | None:
        """Keep fields, which must not change again. Large ones are written while work goes on.

        Huge ones come back mapped, so that the system can reclaim their memory.
        """

        def write() -> None:
            self.store(key, fields)
            self.trim()

        size = sum(getattr(value, "nbytes", 0) for value in fields.values())
        if LARGE <= size < HUGE:
            writer = Thread(target=write, daemon=False)
            writer.start()
            _WRITERS[key] = writer
            return None
        write()
        return self.load(key) if size >= HUGE else None

    def trim(self) -> None:
        """Delete the entries used longest ago, down to the size limit."""
        if self.folder is None:
            return
        with suppress(OSError):
            entries = [(path.stat(), path) for path in self.folder.iterdir()]
            kept = 0
            for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
                if kept + status.st_size <= self.size_limit:
                    kept += status.st_size
                    continue
                with suppress(OSError):  # Windows keeps a file that is mapped into memory.
                    path.unlink()


@dataclass(frozen=True)
class Slot:
    """The place for one result, which may be worked out long after its inputs."""

    cache: Cache
    key: str

    def part(self, name: str) -> "Slot":
        return Slot(self.cache, digest(self.key, name))

    def kept(self, kind: type[Stage], work: Callable[[], Stage], *shared: object) -> Stage:
        """A stage from the cache, or else from `work`. See `flattened` for what it may hold."""
        if stored := self.cache.load(self.key):
            return restored(kind, stored, *shared)
        stage = work()
        if self.cache.folder:
            stored = self.cache.exchanged(self.key, flattened(stage, *shared))
        return restored(kind, stored, *shared) if stored else stage


NOWHERE = Slot(Cache(None), "")


def flattened(stage: object, *shared: object) -> dict[str, Any]:
    """The fields to store for a dataclass of arrays, sparse arrays, JSON values and more such.

    The `shared` objects are only referred to, and must be given to `restored` too.
    """

    def parts(value: Any, name: str) -> Iterator[tuple[str, Any]]:
        if places := [place for place, each in enumerate(shared) if value is each]:
            yield f"{name}#shared", places[0]
        elif isinstance(value, np.ndarray):
            yield from ((name, value.ravel()), (f"{name}#shape", value.shape))
        elif hasattr(value, "indptr"):
            yield f"{name}#shape", value.shape
            yield from ((f"{name}#{part}", getattr(value, part)) for part in MATRIX_PARTS)
        elif isinstance(value, dict):
            yield f"{name}#keys", list(value)
            if all(type(each) is int for each in value.values()):
                yield name, np.fromiter(value.values(), np.int64)
            else:
                for place, each in enumerate(value.values()):
                    yield from parts(each, f"{name}.{place}")
        elif is_dataclass(value):
            for field in dataclasses.fields(value):
                yield from parts(getattr(value, field.name), f"{name}.{field.name}")
        else:
            yield name, value

    return dict(parts(stage, ""))


def restored(kind: type[Stage], stored: Mapping[str, Any], *shared: object) -> Stage:
    """The reverse of `flattened`. Tuples come back as lists."""

    def read(hint: Any, name: str) -> Any:
        if f"{name}#shared" in stored:
            return shared[stored[f"{name}#shared"]]
        if f"{name}#indptr" in stored:
            from scipy.sparse import csr_array  # Slow to import, and not every stage needs it.

            parts = tuple(stored[f"{name}#{part}"] for part in MATRIX_PARTS)
            return csr_array(parts, tuple(stored[f"{name}#shape"]))
        if (keys := stored.get(f"{name}#keys")) is not None:
            if name in stored:
                return dict(zip(keys, stored[name].tolist(), strict=True))
            return {key: read(get_args(hint)[1], f"{name}.{n}") for n, key in enumerate(keys)}
        if f"{name}#shape" in stored:
            return stored[name].reshape(stored[f"{name}#shape"])
        if name in stored:
            return stored[name]
        stage: Any = next(filter(is_dataclass, (hint, *get_args(hint))))
        return stage(*(read(f.type, f"{name}.{f.name}") for f in dataclasses.fields(stage)))

    return read(kind, "")


@cache
def _code_digest() -> str:
    """Any change to the code or the libraries that make entries retires them."""
    package = Path(__file__).parents[1]
    sources = sorted(set(package.rglob("*.py")) - set(package.glob("gui/**/*.py")))
    # A bundle has no source files, and its code is in the executable.
    built = Path(sys.executable).stat().st_mtime_ns if getattr(sys, "frozen", False) else None
    # Installed packages are listed by name and version, and this is quicker than asking each.
    libraries = sorted(path.name for path in Path(np.__file__).parents[1].glob("*.dist-info"))
    return digest(VERSION, sys.version, built, libraries, *map(Path.read_bytes, sources))


def _pack(fields: Mapping[str, Any], path: Path) -> None:
    """Write the padded fields, their table, the table's size and a checksum of all that."""
    hasher, table = xxhash.xxh3_128(), []
    with path.open("wb") as file:

        def write(content: bytes | memoryview) -> None:
            hasher.update(content)
            file.write(content)

        for name, value in fields.items():
            kind, content = _encoded(value)
            table.append((name, kind, file.tell(), len(content)))
            write(content)
            write(bytes(-len(content) % ALIGNMENT))
        listing = json.dumps(table).encode()
        write(listing + len(listing).to_bytes(8))
        file.write(hasher.digest())


def _unpack(content: memoryview) -> dict[str, Any]:
    body, hasher = content[:-DIGEST_SIZE], xxhash.xxh3_128()
    hasher.update(body)
    if hasher.digest() != content[-DIGEST_SIZE:]:
        raise ValueError("damaged cache entry")
    fields = {}
    for name, kind, start, size in json.loads(bytes(body[-8 - int.from_bytes(body[-8:]) : -8])):
        fields[name] = _decoded(kind, body[start : start + size])
    return fields


def _encoded(value: Any) -> tuple[str, memoryview]:
    if isinstance(value, np.ndarray):
        return value.dtype.str, np.ascontiguousarray(value).view(np.uint8).data
    if isinstance(value, list):
        # Long lists of words are most of what is not an array, and JSON takes twice as long.
        with suppress(TypeError):
            if (text := "\0".join(value)).count("\0") == len(value) - 1:
                return "strings", memoryview(text.encode("utf-16-le", "surrogatepass"))
    return "json", memoryview(json.dumps(value).encode())


def _decoded(kind: str, content: memoryview) -> Any:
    if kind == "strings":
        return str(content, "utf-16-le", "surrogatepass").split("\0")
    return json.loads(bytes(content)) if kind == "json" else np.frombuffer(content, kind)


class Memo:
    """Holds the `capacity` values used most recently. Threads may share it."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._values: OrderedDict[Hashable, Any] = OrderedDict()
        self._lock = RLock()

    def get(self, key: Hashable) -> Any:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def put(self, key: Hashable, value: Any) -> None:
        with self._lock:
            self._values[key] = value
            if len(self._values) > self._capacity:
                self._values.popitem(last=False)

    def setdefault(self, key: Hashable, value: Any) -> Any:
        with self._lock:
            if (known := self.get(key)) is None:
                self.put(key, known := value)
            return known
