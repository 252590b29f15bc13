"""The real app for the unit tests: a line of input is an order, and one of output the messages it caused."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from demine.app.records.record_json import encode_record
from tests.support.app_client import App, Page


def obey(app, order):
    match order:
        case ["connect", connection]:
            app.pages[connection] = Page(app, connection, None)
            app.controller.connect(connection)
        case ["send", connection, text]:
            app.carry_out(app.controller.receive(connection, text))
        case ["disconnect", connection]:
            app.pages[connection].close()
        case ["run_jobs"]:
            app.run_jobs()
        case ["record", game]:
            return (record := app.record(game)) and encode_record(record)
    return None


with TemporaryDirectory() as folder:
    for line in sys.stdin:
        order = json.loads(line)
        if order == ["start"]:
            app = App(Path(mkdtemp(dir=folder)))
        result = obey(app, order)
        messages = [[connection, each] for connection, page in app.pages.items() for each in page.inbox]
        for page in app.pages.values():
            page.inbox.clear()
        print(json.dumps({"result": result, "messages": messages}), flush=True)
