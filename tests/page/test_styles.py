"""A feature's style sheet stays loaded once it has been opened, so it must not reach another feature."""

import re

from demine.hosts.page import WEB_ROOT

EVERYONES = ("styles", "looks", "themes")
SHARED = {"coach/study.css": {"study", "toolbar"}}
UNSCOPED_RULE = re.compile(r"^\.([a-z-]+)(?: \{|,)$", re.MULTILINE)
CLASS_LIST = re.compile(r'class: ["`]([^"`]*)')


def folders_by_class():
    found = {}
    for path in WEB_ROOT.rglob("*.js"):
        for name in " ".join(CLASS_LIST.findall(path.read_text("utf-8"))).split():
            found.setdefault(name, set()).add(path.relative_to(WEB_ROOT).parts[0])
    return found


def test_no_feature_styles_another_features_class():
    users, clashes = folders_by_class(), {}
    for path in WEB_ROOT.rglob("*.css"):
        sheet = path.relative_to(WEB_ROOT)
        if sheet.parts[0] not in EVERYONES:
            names = set(UNSCOPED_RULE.findall(path.read_text("utf-8"))) - SHARED.get(sheet.as_posix(), set())
            clashes |= {(str(sheet), name): users.get(name, set()) - {sheet.parts[0]} for name in names}
    assert {place: others for place, others in clashes.items() if others} == {}
