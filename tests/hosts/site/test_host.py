"""The site's Python host, called as its web worker calls it."""

import json
from random import Random

from demine.app.protocol import PROTOCOL_VERSION
from demine.hosts.site.host import Host
from tests.support.histories import game_id


def test_a_query_about_the_whole_history_is_postponed_once_and_a_deletion_never():
    host, rng = Host(), Random(3)

    def send(kind, has_waited=False, **fields):
        text = json.dumps({"type": kind, "n": 1, "client": game_id(rng)} | fields)
        event = json.dumps({"type": "message", "text": text, "has_waited": has_waited})
        while (need := (answer := json.loads(host.handle(event))).get("need")) and "after" not in need:
            host.load(json.dumps({"need": need, "summaries": {}}))
        return answer

    send("hello", protocol=PROTOCOL_VERSION, adopt=False, game=game_id(rng))
    assert send("history.get_standings")["is_postponed"]
    assert "after" in send("history.get_standings", has_waited=True)["need"]
    assert "after" in send("history.clear")["need"]
