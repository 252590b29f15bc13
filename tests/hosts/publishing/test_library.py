"""The trimmed library, in the very Python that the site runs."""

import gzip
import json
import pkgutil
from pathlib import Path

import demine
from demine.hosts.publishing import library, pyodide
from tests.support.replay_files import avf, rawvf
from tests.support.site import parts_of

NOT_ON_THE_SITE = {"__main__", "bots", "cli", "hosts.local", "hosts.page", "hosts.publishing", "storage.file"}
NOT_ON_THE_SITE |= {
    "app.club",
    "app.protocol.ranks",
    "app.protocol.rooms",
    "hosts.club",
    "hosts.serving",
    "storage.club",
}
TEXTS = {
    **dict.fromkeys(["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le", "gb18030"], "扫雷 é"),
    **dict.fromkeys(["cp1252", "latin-1"], "Démineur"),
}
NAMES = {"gbk": "王嘉宁", "cp932": "山田太郎", "cp1250": "Kamil Murański", "cp1252": "Søren"}

SCRIPT = """
import collections, dataclasses, importlib, importlib.util, json, sys, traceback, types, uuid, warnings

def main():
    host = importlib.import_module("demine.hosts.site.host").Host()
    has_coach = ["demine.coach" in sys.modules]
    while host.preload():
        pass
    has_coach.append("demine.app.coach.handlers" in sys.modules)
    for name in given["modules"]:
        importlib.import_module(name)
    # Each of these imports something more in the middle of the call.
    collections.Counter("aab").most_common(1)
    repr(dataclasses.make_dataclass("Row", [("cells", list[int])])([1]))
    10**20000 // 7**9000
    with warnings.catch_warnings(record=True):
        warnings.warn("once")
    try:
        json.lods
    except AttributeError:
        trace = traceback.format_exc()
    from demine.app.files.reader import HistoryReader
    from demine.formats.load import load
    from demine.hosts.site.packages import install

    early = [name for name in ("charset_normalizer", "ijson", "logging") if importlib.util.find_spec(name)]
    install("charset_normalizer ijson segno", lambda: types.SimpleNamespace(to_bytes=lambda: given["later"]))
    history = HistoryReader(given["history"])
    return json.dumps({
        "early": early,
        "qr": len(importlib.import_module("segno").make_qr(b"link").matrix),
        "has_coach": has_coach,
        "players": [load(replay).player for replay in given["replays"]],
        "games": history.feed(given["history"]),
        "mercy": history.finish().options.mercy,
        "texts": {codec: bytes(data).decode(codec) for codec, data in given["encoded"].items()},
        "trace": trace,
        "unused": [name for name in ("email", "unittest", "socket") if importlib.util.find_spec(name)],
        "file": importlib.import_module("demine.game").__file__,
    }).encode()
"""


def core_modules(folder=Path(demine.__file__).parent, package="demine"):
    for module in pkgutil.iter_modules([str(folder)]):
        if f"{package}.{module.name}".removeprefix("demine.") not in NOT_ON_THE_SITE:
            yield f"{package}.{module.name}"
            yield from core_modules(folder / module.name, f"{package}.{module.name}")


def test_it_is_compiled_and_has_every_core_module_and_codec_but_little_else(built_site, tmp_path):
    runtime, packed = parts_of(built_site)
    for name, content in (runtime | {pyodide.STDLIB: gzip.decompress(packed.first)}).items():
        (tmp_path / name).write_bytes(content)
    encoded = {codec: list(text.encode(codec)) for codec, text in TEXTS.items()}
    given = {"modules": list(core_modules()), "encoded": encoded, "later": packed.later}
    given["history"] = (Path(__file__).parents[2] / "released" / "export-1.json").read_bytes()
    given["replays"] = [avf(name=name.encode(codec)) for codec, name in NAMES.items()]
    given["replays"].append(rawvf(name="Zoë".encode()).decode().encode("utf-16-be"))
    assert "demine.app.play.moves" in given["modules"]
    (tmp_path / "script.py").write_text(f"given = {given!r}\n{SCRIPT}")

    found = json.loads(library.run_in_pyodide(tmp_path, tmp_path / "script.py"))
    assert found["has_coach"] == [False, True]
    assert found["texts"] == TEXTS
    assert (found["early"], found["players"]) == ([], [*NAMES.values(), "Zoë"])
    assert found["games"] == json.loads(given["history"])["games"]
    assert found["mercy"]
    assert found["qr"] == 21
    assert "has no attribute 'lods'" in found["trace"]
    assert found["unused"] == []
    assert found["file"].endswith("demine/game.pyc")
