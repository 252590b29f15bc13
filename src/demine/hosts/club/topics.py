"""Tells the pages that watch a topic to look again."""

import asyncio

from demine.app.protocol import TopicChanged
from demine.app.protocol.codec import encode
from demine.hosts.club.connection import Connection

_SHORTEST_GAP_SECONDS = 0.05
_GAP_FOR_EACH_WATCHER = 0.003
"""Each one that is told asks a question, so this bounds the work that one topic can cause."""
_MOST_TOPICS_OF_A_PAGE = 16


class Topics:
    """The first change is told at once. Those that follow within a gap are told as one, at its end."""

    def __init__(self) -> None:
        self._watchers: dict[str, set[Connection]] = {}
        self._gaps: dict[str, bool] = {}
        """For each topic that is in one: whether it has changed again."""

    def watch(self, connection: Connection, topic: str) -> None:
        if topic in connection.topics:
            return
        if len(connection.topics) >= _MOST_TOPICS_OF_A_PAGE:
            self.unwatch(connection, next(iter(connection.topics)))
        connection.topics.add(topic)
        self._watchers.setdefault(topic, set()).add(connection)
        connection.send(encode(TopicChanged(topic)))

    def unwatch(self, connection: Connection, topic: str) -> None:
        if topic in connection.topics:
            connection.topics.remove(topic)
            self._watchers[topic].remove(connection)
            if not self._watchers[topic]:
                del self._watchers[topic]

    def changed(self, topic: str) -> None:
        if topic in self._gaps:
            self._gaps[topic] = True
        elif watchers := self._watchers.get(topic):
            text = encode(TopicChanged(topic))
            for connection in watchers:
                connection.send(text)
            self._gaps[topic] = False
            gap = max(_SHORTEST_GAP_SECONDS, _GAP_FOR_EACH_WATCHER * len(watchers))
            asyncio.get_running_loop().call_later(gap, self._end_gap, topic)

    def all_changed(self) -> None:
        for topic in self._watchers:
            self.changed(topic)

    def _end_gap(self, topic: str) -> None:
        if self._gaps.pop(topic):
            self.changed(topic)
