import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.club import ClubServer
from tests.support.club_page import ClubTab
from tests.support.server import QuickServer
from tests.support.site import Site, built_site  # noqa: F401
from tests.support.tabs import DESKTOP, KeptTab, Tabs

# No test runs for long enough to repay optimising its code, which would cost a second at each start.
UNOPTIMISED = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up --no-turbofan --no-maglev"
# Confetti and sliding bars cost more than the rest of a race's test.
STILL = {"reduced_motion": "reduce"}
NOT_ON = {"site": ["server_only", "one_host"], "server": ["site_only"]}
# With DEMINE_TEST_CLUB=1, the tests of the features run against a club instead of the local server.
# Those that open the local history's file, or know the daily board, cannot.
Server = ClubServer if os.environ.get("DEMINE_TEST_CLUB") else QuickServer

# Only a failing test waits this long, and a busy machine should not make one.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, UNOPTIMISED, "--disable-gpu")


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def site(built_site):  # noqa: F811
    with Site(built_site) as running:
        yield running


@pytest.fixture(params=["server", "site"])
def host_name(request):
    return request.param


@pytest.fixture
def host(request, host_name):
    return request.getfixturevalue(host_name)


def pytest_collection_modifyitems(config, items):
    """Leaves out the cases that a mark keeps from a host."""

    def is_left_out(item):
        host = getattr(item, "callspec", None) and item.callspec.params.get("host_name")
        return any(item.get_closest_marker(mark) for mark in NOT_ON.get(host, ()))

    config.hook.pytest_deselected(items=[item for item in items if is_left_out(item)])
    items[:] = [item for item in items if not is_left_out(item)]


def pytest_configure(config):
    config.addinivalue_line("markers", "site_only: tests what only the static site has")


@pytest.fixture
def new_game(browser, host):
    with Tabs(browser, host) as tabs:
        yield tabs.open


@pytest.fixture
def open_tab(browser):
    """Opens a tab for a `ClubServer`, in a new profile."""
    with Tabs(browser, None) as tabs:
        yield lambda server, *prefs, **device: ClubTab(tabs.open(*prefs, **STILL | device).page, server)


@pytest.fixture
def game(new_game):
    return new_game()


@pytest.fixture(scope="session")
def kept_tabs(browser):
    """By host and kind of device: a tab, and the stack that closes it and its host."""
    tabs = {}
    yield tabs
    for _, stack in tabs.values():
        stack.close()


@pytest.fixture
def kept_tab(kept_tabs, browser, host_name, tmp_path_factory, request):
    """Like `new_game`, for a test that begins with a link, changes no rule and needs no empty history.

    A new profile costs more than most tests, and so does the first job in it.
    """
    used = set()
    failures = request.session.testsfailed

    def open_tab(device):
        with ExitStack() as stack:
            if host_name == "site":
                host = stack.enter_context(Site(request.getfixturevalue("built_site")))
            else:
                host = stack.enter_context(Server(tmp_path_factory.mktemp("data")))
            return stack.enter_context(KeptTab(browser, host, **device)), stack.pop_all()

    def use(prefs=None, viewport=DESKTOP["viewport"], **device):
        key = (host_name, *sorted(device.items()))
        if key not in kept_tabs:
            kept_tabs[key] = open_tab(device | {"viewport": viewport})
        used.add(key)
        return kept_tabs[key][0].lend(prefs, viewport)

    yield use
    for key in used:
        if request.session.testsfailed == failures:
            kept_tabs[key][0].take_back()
        else:
            # A test that failed may have left it in any state.
            kept_tabs.pop(key)[1].close()


@pytest.fixture
def tab(kept_tab):
    return kept_tab()


@pytest.fixture(params=["classic", "modern"])
def look(request):
    return request.param
