"""How long the next exercise takes: `python -m benchmarks.learn [python|server|site]...`.

In Python it is the CPU time to make one. On a host, Chromium plays every lesson through, and the page times
the request that makes an exercise, and the wait from a click on Next until the exercise is painted.
"""

import sys
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks.site import write_site
from demine.app.turns import finish
from demine.coach.lessons.catalogue import LESSONS
from demine.coach.lessons.recipes import EXERCISES_IN_A_LESSON, RECIPES, make
from tests.support import chromium
from tests.support.game_page import GamePage
from tests.support.lesson_page import LessonPage
from tests.support.server import Server
from tests.support.site import Site

TARGETS_MS = {"python": 100, "server": 100, "site": 300}
EXERCISES = 100

WATCH = """async () => {
    window.seen = {made: [], shown: []};
    const {Link} = joinedModule("transport/link.js");
    const {ask} = Link.prototype;
    Link.prototype.ask = function (type, ...rest) {
        const [start, answer] = [performance.now(), ask.call(this, type, ...rest)];
        if (type === "learn.get_exercise") answer.then(() => seen.made.push(performance.now() - start));
        return answer;
    };
    let click = 0;
    addEventListener("click", (event) => { click = event.timeStamp; }, true);
    new MutationObserver(([{target}]) => {
        const at = click;
        // A task queued in a frame's callback runs once that frame has been painted.
        if (target.dataset.stage === "exercise")
            requestAnimationFrame(() => setTimeout(() => seen.shown.push(performance.now() - at)));
    }).observe(document, {subtree: true, attributeFilter: ["data-stage"]});
}"""


def report(label: str, times: list[float], target: int) -> None:
    figures = median(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
    over = sum(each > target for each in times)
    print(f"{label:28}{len(times):6}", *(f"{each:7.1f}" for each in figures), f"{over:5} over {target} ms")


def report_python() -> None:
    every = []
    for lesson in LESSONS:
        rng, times = Random(1), []
        for number in range(EXERCISES):
            started = time.process_time()
            finish(make(lesson, number, rng))
            times.append(1000 * (time.process_time() - started))
        report(f"  {lesson}", times, TARGETS_MS["python"])
        every += times
    report("Making one, in CPU time", every, TARGETS_MS["python"])


def report_host(name: str, host: Server | Site) -> None:
    with sync_playwright() as playwright:
        game = GamePage(chromium.launch(playwright).new_page(), host).visit()
        game.page.evaluate(WATCH)
        for lesson in LESSONS:
            learn = LessonPage(game.visit(f"#lesson={lesson}"))
            learn.button("Skip to the exercises").click()
            for _ in range(EXERCISES_IN_A_LESSON):
                learn.solve(RECIPES[lesson].task)
                learn.button("Next").click()
            learn.expect_stage("stars")
        seen = game.page.evaluate("() => seen")
    report(f"Making one, {name}", seen["made"], TARGETS_MS[name])
    report(f"From Next to paint, {name}", seen["shown"], TARGETS_MS[name])


def main() -> None:
    print(f"{'In ms':28}  runs  median    99th   worst")
    with TemporaryDirectory() as folder:
        for name in sys.argv[1:] or TARGETS_MS:
            if name == "python":
                report_python()
                continue
            with (
                Site(write_site(Path(folder, name))) if name == "site" else Server(Path(folder, name)) as host
            ):
                report_host(name, host)


if __name__ == "__main__":
    main()
