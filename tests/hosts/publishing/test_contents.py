"""What the site carries, and what it leaves out."""

import gzip
import io
import lzma
import re
import zipfile

import pytest

from demine.hosts.publishing.library import is_carried
from tests.support.site import offline_copy, parts_of

LEFT_OUT = re.compile(r"(^|/)(club|env|bots|cli|rooms|ranks)\b")


def python_parts(folder):
    """The names of the files in each part of the library."""
    library = parts_of(folder)[1]
    first = zipfile.ZipFile(io.BytesIO(gzip.decompress(library.first)))
    packed = {"features": first.read("features.xz"), **library.later}
    parts = {name: zipfile.ZipFile(io.BytesIO(lzma.decompress(part))) for name, part in packed.items()}
    return {name: set(part.namelist()) for name, part in (parts | {"first": first}).items()}


@pytest.mark.parametrize(
    "path",
    [
        *("app/club/rooms/handlers.py", "app/protocol/rooms.py", "app/protocol/club.py", "app/play/club.py"),
        *("storage/club/store.py", "storage/club.py", "storage/postgres/pool.py", "hosts/club/routes.py"),
        *("env.py", "env/board.py", "bots/toolkit.py", "hosts/serving/socket.py", "next_year/feature.py"),
    ],
)
def test_only_what_is_named_is_carried(path):
    assert not is_carried(path)


def test_nothing_of_the_club_the_environments_or_the_bots_is_on_the_site(built_site):
    python = set().union(*python_parts(built_site).values())
    (app,) = built_site.glob("app-*")
    joined = re.findall(r'^"([^"]+)": ', (app / "joined.js").read_text("utf-8"), re.MULTILINE)
    page = {path.relative_to(app).as_posix() for path in app.rglob("*")}.union(joined)
    assert {"demine/app/play/moves.pyc", "game/session.js", "learn/learn.js"} <= python | page
    assert not [name for name in page if LEFT_OUT.search(name)]
    assert not [name for name in python if name.startswith("demine/") and LEFT_OUT.search(name)]


def test_the_picture_reader_is_not_in_the_first_archive_or_the_offline_copy(built_site):
    parts = python_parts(built_site)
    assert "demine/formats/pictures/read.pyc" in parts["pictures"]
    # Opening any file asks whether it is a picture.
    assert "demine/formats/pictures/files.pyc" in parts["features"]
    assert [path.name for path in offline_copy(built_site) if path.parent.name == "parts"] == ["packages.bin"]
