"""Messages between the parts of a hall, and between nodes."""

from collections.abc import Callable
from typing import TypeAlias

from playhall.hall.tasks import report
from playhall.kit import Json

Listener: TypeAlias = Callable[[Json], None]


class Bus:
    """Delivery to other nodes is at most once, so a message is a hint: the store holds the truth."""

    def __init__(self) -> None:
        self._listeners: dict[str, dict[Listener, None]] = {}
        self.relay: Callable[[str, Json], None] | None = None

    def __len__(self) -> int:
        return sum(map(len, self._listeners.values()))

    def subscribe(self, topic: str, listener: Listener) -> Callable[[], None]:
        self._listeners.setdefault(topic, {})[listener] = None

        def unsubscribe() -> None:
            listeners = self._listeners.get(topic, {})
            listeners.pop(listener, None)
            if not listeners:
                self._listeners.pop(topic, None)

        return unsubscribe

    def publish(self, topic: str, message: Json) -> None:
        self.deliver(topic, message)
        self.tell_other_nodes(topic, message)

    def tell_other_nodes(self, topic: str, message: Json) -> None:
        if self.relay:
            self.relay(topic, message)

    def deliver(self, topic: str, message: Json) -> None:
        for listener in list(self._listeners.get(topic, ())):
            try:
                listener(message)
            except Exception as error:
                report(f"listener to {topic}", error)
