"""A review in the terminal."""

from collections import Counter
from typing import Any

from demine.cli.figures import local_time, number, print_table, seconds
from demine.coach.review import Verdict
from demine.rules.errors import describe

_ROUTINE = (Verdict.NONE, Verdict.FIRST_CLICK, Verdict.SAFE)


def print_review(report: dict[str, Any]) -> None:
    size = f"{report['width']}x{report['height']}/{report['mines']}"
    title = f"{size}: {report['result']} after {seconds(report['time_ms'])}"
    print_table(title, ("", ""), ((name, value) for name, value in _figures(report).items() if value))
    notable = [
        (seconds(move["time_ms"]), describe(move["cell"]), _words(move["verdict"]), move["explanation"])
        for move in report["moves"]
        if move["verdict"] not in _ROUTINE
    ]
    if notable:
        print()
        print_table("Moves that were not provably safe", ("Time>", "Cell", "Verdict", "Why"), notable)


def _figures(report: dict[str, Any]) -> dict[str, str | None]:
    verdicts = Counter(move["verdict"] for move in report["moves"] if move["verdict"] != Verdict.NONE)
    return {
        "Player": report["player"],
        "Program": report["program"],
        "Date": report["started_at"] and local_time(report["started_at"]),
        "3BV": f"{report['solved_bbbv']} of {report['bbbv']}",
        "3BV/s": number(report["bbbv_per_second"], ".3f"),
        "Estimated time": report["estimated_ms"] and seconds(report["estimated_ms"]),
        "Clicks": f"{report['left']} left, {report['right']} right, {report['chord']} chord",
        "Efficiency": number(report["efficiency"], ".0%"),
        "Correctness": number(report["correctness"], ".0%"),
        "RQP": number(report["rqp"], ".2f"),
        "STNB": report["stnb"] and number(report["stnb"], ".2f"),
        "No flags": "yes" if report["no_flag"] else "no",
        "Openings": number(report["openings"]),
        "Islands": number(report["islands"]),
        "ZiNi": number(report["zini"]),
        **_accuracy(report),
        "Luck": f"{report['luck']:.1%} chance of surviving every guess",
        "Verdicts": ", ".join(f"{count} {_words(verdict)}" for verdict, count in verdicts.most_common()),
    }


def _accuracy(report: dict[str, Any]) -> dict[str, str | None]:
    if report["lost_by_mistake"]:
        return {"Lost by a mistake": "the last move in the list below"}
    return {"Accuracy": number(report["accuracy"], ".1%")}


def _words(verdict: Verdict) -> str:
    return verdict.name.lower().replace("_", " ")
