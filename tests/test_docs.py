"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.support.command import demine_in_process
from tests.support.replay_files import avf, rmv

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def readers_folder(tmp_path, monkeypatch):
    """Holds the files that the examples name, and a history of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    (tmp_path / "game.avf").write_bytes(avf())
    (tmp_path / "replays").mkdir()
    (tmp_path / "replays" / "game.rmv").write_bytes(rmv(2))


def run(line):
    """What a line of the shell prints. It knows pipes, `*`, and the few commands that the manual uses."""
    text = ""
    for command in line.split(" | "):
        program, *words = shlex.split(command, comments=True)
        if program == "demine":
            words = [path for word in words for path in (Path().glob(word) if "*" in word else [word])]
            status, text, error = demine_in_process(*words, stdin=text.encode())
            assert (status, error) == (0, ""), line
        else:
            text = {"echo": words[0] + "\n", "printf": words[0].replace(r"\n", "\n")}[program]
    return text


@pages_with("pycon")
@pytest.mark.usefixtures("readers_folder")
def test_the_python_examples_give_what_they_show(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pages_with("console")
@pytest.mark.usefixtures("readers_folder")
def test_the_commands_print_what_they_show(page):
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        line, _, shown = example.partition("\n")
        printed = re.sub(r" +$", "", run(line), flags=re.MULTILINE)
        assert printed == shown or (
            shown.endswith("...\n") and printed.startswith(shown.removesuffix("...\n"))
        )


@pytest.mark.usefixtures("readers_folder")
def test_the_listed_commands_succeed():
    """`demine site` takes too long to run a second time: tests/hosts/publishing has it."""
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    commands = [line for line in lines if re.match("demine (?!site)", line)]
    assert commands
    for line in commands:
        run(line)


def test_every_option_that_is_named_with_a_command_exists():
    named = re.findall(
        r"demine (club [a-z][a-z-]*|[a-z]+) ([^`\n]*--[^`\n]*)",
        "".join(page.read_text("utf-8") for page in PAGES),
    )
    assert named
    for command, rest in named:
        offered = re.findall(r"--[a-z-]+", run(f"demine {command} --help"))
        assert set(re.findall(r"--[a-z-]+", rest.partition(" | ")[0])) <= set(offered)


def test_no_python_example_escapes_the_tests():
    """A whole program needs a test of its own, as tests/bots/test_docs.py is."""
    assert [page.name for page in PAGES for _ in blocks(page, "python")] == ["bots.md"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings_that_exist(page):
    for target, heading in re.findall(r"\]\((?!https?:)([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
        if heading:
            headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
