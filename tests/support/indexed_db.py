"""The site's store over dictionaries in the place of IndexedDB, driven as web/site/workers/ drives it."""

import json
from itertools import groupby

from demine.storage.browser.store import BrowserStore
from demine.storage.browser.summaries import NotFetched


class IndexedDb:
    def __init__(self):
        self.records = {}
        """Each game's document, followed by its journal."""
        self.summaries = {}
        self.settings, self.progress, self.reviews = {}, {}, {}
        self.revision = self.deleted_at = 0

    def write(self, changes):
        self.revision += 1
        for game_id, entry in changes["rebuilt"].items():
            self.summaries[game_id] = entry | {"revision": 0}
        for game_id, entry in changes["games"].items():
            earlier = [entry["document"]] if entry["document"] else self.records[game_id]
            self.records[game_id] = earlier + [line for _, line in entry["journal"]]
            self.summaries[game_id] = entry | {"revision": self.revision}
        for game_id in changes["deleted"]:
            self.records.pop(game_id, None)
            self.summaries.pop(game_id, None)
            self.deleted_at = self.revision
        self.settings |= changes["settings"]
        self.progress |= changes["progress"]
        self.reviews = {each: text for each, text in (self.reviews | changes["reviews"]).items() if text}

    def news_since(self, seen):
        changed = [game_id for game_id, entry in self.summaries.items() if entry["revision"] > seen]
        ids = list(self.summaries) if self.deleted_at > seen else None
        state = {"settings": dict(self.settings), "progress": dict(self.progress)}
        return {"summaries": self.rows(changed), "ids": ids, **state}

    def find(self, need):
        if "id" in need:
            return self.summaries.keys() & {need["id"]}
        if "after" in need:
            return [each for each in sorted(self.summaries) if each > need["after"]][: need["count"]]
        index = sorted((rank, each) for each, entry in self.summaries.items() for rank in entry["ranks"])
        groups = groupby((key for key in index if key[0][0] == need["ranking"]), lambda key: key[0][1])
        return [each for _, keys in groups for _, each in list(keys)[: need["count"]]]

    def rows(self, ids):
        return {each: json.loads(self.summaries[each]["summary"]) for each in ids}


class Tab:
    def __init__(self, database, *, can_save=True):
        self.database, self.can_save = database, can_save
        self.store = BrowserStore()
        self.needs, self.rows_read = [], 0
        self._seen = database.revision

    def run(self, work, *, write=False):
        """Gives the store to `work` inside a transaction."""

        def in_transaction():
            with self.store.transaction(write=write):
                return work(self.store)

        return self.handle(in_transaction)

    def handle(self, message):
        self._rerun(lambda: self.store.merge(self.database.news_since(self._seen)))
        try:
            result = self._rerun(message)
        finally:
            self.store.drop_fetched()
        if self.can_save and (changes := self.store.unsaved()):
            self.database.write(json.loads(json.dumps(changes)))
            self.store.mark_saved()
        self._seen = self.database.revision
        return result

    def _rerun(self, work):
        while True:
            try:
                return work()
            except NotFetched as stop:
                self._fetch(stop.need)

    def _fetch(self, need):
        self.needs.append(need)
        if "records" in need:
            self.store.supply({each: self.database.records.get(each) for each in need["records"]})
        elif "reviews" in need:
            self.store.supply_reviews({each: self.database.reviews.get(each) for each in need["reviews"]})
        else:
            rows = self.database.rows(self.database.find(need))
            self.rows_read += len(rows)
            self._rerun(lambda: self.store.load(need, rows))
