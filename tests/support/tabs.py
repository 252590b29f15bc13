"""Opens the page in browser profiles of its own, and watches it for faults."""

from tests.support.game_page import GamePage, remember

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
CLOSE_ALL_BUT_THE_GAME = """() => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const others = ".window:not([hidden], [data-program=minesweeper])";
    for (const each of document.querySelectorAll(others)) each.querySelector("[aria-label=Close]").click();
    // Else the next test would be told of keys.
    for (const board of document.querySelectorAll("[data-keyboard]")) delete board.dataset.keyboard;
}"""


class Tabs:
    def __init__(self, browser, host):
        self._browser = browser
        self._host = host
        self._contexts = []
        self._faults = []

    def open(self, prefs=None, beside=None, **device):
        """A tab, in a new browser profile unless `beside` names a tab to share one with.

        Service workers are off unless a test asks for them, as each new profile would copy the whole site.
        """
        if beside is None:
            context = self._browser.new_context(**DESKTOP | {"service_workers": "block"} | device)
            self._contexts.append(context)
            remember(context, **prefs or {})
        page = (self._contexts[-1] if beside is None else beside.page.context).new_page()
        page.on("pageerror", lambda error: self._faults.append(error.stack or str(error)))
        page.on(
            "console", lambda line: "Content Security Policy" in line.text and self._faults.append(line.text)
        )
        return GamePage(page, self._host)

    def expect_no_fault(self):
        """No script error, and no breach of the Content-Security-Policy, since this was last asked."""
        faults, self._faults = self._faults, []
        assert faults == [], faults

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for context in self._contexts:
            context.close()
        self.expect_no_fault()


class KeptTab(Tabs):
    """One tab for test after test. Its history grows, but its settings, menus and windows are put back."""

    def __init__(self, browser, host, **device):
        super().__init__(browser, host)
        self._game = self.open(**device).visit()
        self._usual_prefs = self._game.set_prefs()

    def lend(self, prefs, viewport):
        if viewport != self._game.page.viewport_size:
            self._game.resize(**viewport)
        if prefs:
            self._game.set_prefs(**prefs)
        return self._game

    def take_back(self):
        for _ in range(self._game.page.locator(".menu").count()):
            self._game.keyboard.press("Escape")
        self._game.page.evaluate(CLOSE_ALL_BUT_THE_GAME)
        self._game.set_prefs(**self._usual_prefs)
        self._game.mouse.move(0, 0)
        self.expect_no_fault()
