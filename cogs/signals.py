"""The events through which features react to each other, to other processes and to a recovery."""

from collections.abc import Awaitable, Callable
from functools import partial

from sessions.signals import Signal
from sessions.tasks import BackgroundTasks, retry_on_storage_error
from storage.connection import Topic
from storage.database import DatabaseListener


class Signals(DatabaseListener):
    """Coroutine handlers run concurrently in the background, and are retried on `StorageError`."""

    def __init__(self, tasks: BackgroundTasks) -> None:
        self.user_erased = Signal[int]()
        """The payload is the user's id."""
        self.bans_changed, self.recount_finished = Signal[int](), Signal[int]()
        """The payload is the guild's id."""
        self.database_disconnected, self.database_reconnected = Signal[None](), Signal[None]()
        self.notifications = {topic: Signal[str]() for topic in Topic}
        """Other processes' notifications. The payload is the id of a user, guild or table."""
        self.recovery_started = Signal[None]()
        self._tasks = tasks

    def subscribe_to_topic(self, topic: Topic, handler: Callable[[str], Awaitable[None]]) -> None:
        self.notifications[topic].subscribe(lambda subject: self._spawn(partial(handler, subject)))

    def subscribe_to_recovery(self, handler: Callable[[], Awaitable[None]]) -> None:
        """Run `handler` at startup and after each reconnection to the database. It must be idempotent.

        A notification or a commit's response may have been lost in the meantime.
        """
        self.recovery_started.subscribe(lambda _: self._spawn(handler))

    def on_notification(self, topic: Topic, subject: str) -> None:
        self.notifications[topic].emit(subject)

    def on_database_down(self) -> None:
        self.database_disconnected.emit(None)

    def on_database_up(self) -> None:
        self.database_reconnected.emit(None)
        self.recovery_started.emit(None)

    def _spawn(self, operation: Callable[[], Awaitable[None]]) -> None:
        self._tasks.spawn(retry_on_storage_error("Catching up", operation))
