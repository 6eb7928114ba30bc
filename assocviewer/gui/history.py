"""A list to step back and forth in, as a browser's is."""

from typing import Generic, TypeVar

Item = TypeVar("Item")
LENGTH = 200


class History(Generic[Item]):
    def __init__(self) -> None:
        self._items: list[Item] = []
        self._at = -1

    @property
    def current(self) -> Item | None:
        return self._items[self._at] if self._items else None

    def visit(self, item: Item) -> None:
        if item != self.current:
            self._items = [*self._items[: self._at + 1], item][-LENGTH:]
            self._at = len(self._items) - 1

    def amend(self, item: Item) -> None:
        self._items[self._at] = item

    def can_step(self, direction: int) -> bool:
        return 0 <= self._at + direction < len(self._items)

    def step(self, direction: int) -> Item:
        if self.can_step(direction):
            self._at += direction
        return self._items[self._at]
