"""Typed in-process events."""

import logging
from bisect import insort
from collections.abc import Callable
from enum import IntEnum, auto
from typing import Generic, TypeVar

_log = logging.getLogger(__name__)

_T = TypeVar("_T")


class ListenerOrder(IntEnum):
    """The order in which a signal calls its listeners. Those with the same value must be independent."""

    REPOSITORY = auto()
    SCHEDULER = auto()
    PUBLISHER = auto()
    FEATURE = auto()


class Signal(Generic[_T]):
    def __init__(self) -> None:
        self._listeners: list[tuple[ListenerOrder, Callable[[_T], object]]] = []

    def subscribe(self, listener: Callable[[_T], None], order: ListenerOrder = ListenerOrder.FEATURE) -> None:
        insort(self._listeners, (order, listener), key=lambda entry: entry[0])

    def emit(self, payload: _T, log_label: str = "a signal") -> None:
        """Call every listener. An exception is only logged, since the change is already committed."""
        for _, listener in self._listeners:
            try:
                listener(payload)
            except Exception:
                _log.exception("A listener of %s failed", log_label)
