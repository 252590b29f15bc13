"""Checks of whatever is on the screen: WCAG 2.2 AA by axe-core, and the fit on a phone."""

from axe_playwright_python.base import AXE_SCRIPT

from demine.hosts.page import WEB_ROOT

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
VIOLATIONS = "async ([part, options]) => (await axe.run(part ?? document, options)).violations"

MISFITS = """() => [...document.querySelectorAll('button, select, input, summary, [role^=menuitem]')]
    .filter((control) => control.checkVisibility({visibilityProperty: true}) && !control.closest('[inert]'))
    .map((control) => control.closest('label') ?? control)
    .filter((control) => {
        const {width, height, left, right} = control.getBoundingClientRect();
        return Math.min(width, height) < 43.5 || left < -0.5 || right > innerWidth + 0.5;
    })
    .map((control) => control.outerHTML.slice(0, 120))"""


def violations(page, within=None):
    """All but the stated exceptions: the size of cells, and of the classic look's title buttons."""
    is_classic = page.locator("html").get_attribute("data-look") == "classic"
    excused = ('role="gridcell"', "title-button") if is_classic else ('role="gridcell"',)
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE_SCRIPT + ";null")
    return [
        f"{violation['id']}: {node['html'][:150]} {node['failureSummary']}"
        for violation in page.evaluate(VIOLATIONS, [within and within.element_handle(), WCAG])
        for node in violation["nodes"]
        if not (violation["id"] == "target-size" and any(mark in node["html"] for mark in excused))
    ]


def misfits(page):
    """Controls that are under 44 px, or that stick out at a side of the screen."""
    return page.evaluate(MISFITS)


def looks(game):
    """Puts on one look after the other, and names each."""
    for look in ("classic", "modern"):
        game.set_prefs(look=look)
        yield look


def themes(game):
    """The same for each theme of the modern look."""
    for path in sorted((WEB_ROOT / "themes").glob("*.css")):
        game.set_prefs(look="modern", theme=path.stem)
        yield path.stem
