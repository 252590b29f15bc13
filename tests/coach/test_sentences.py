"""Checks every sentence where it is written, since some arise only in rare positions."""

import ast
import re
from pathlib import Path

import pytest

from demine.coach import advice, sentences, tutorial, verdicts


@pytest.mark.parametrize("module", [advice, sentences, tutorial, verdicts])
def test_every_placeholder_has_a_value_and_no_sentence_is_an_f_string(module):
    path = Path(module.__file__)
    files = path.parent.glob("*.py") if path.stem == "__init__" else [path]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    marked = [call.args[:2] for call in calls if getattr(call.func, "id", "") in ("_", "ngettext")]
    wanted = {name for forms in marked for form in forms for name in re.findall(r"{(\w+)}", form.value)}
    keys = [key for node in nodes if isinstance(node, ast.Dict) for key in node.keys]
    given = {key.value for key in keys if isinstance(key, ast.Constant)}
    given |= {keyword.arg for call in calls for keyword in call.keywords}
    assert wanted
    assert wanted <= given
    assert not any(isinstance(node, ast.JoinedStr) for node in nodes)
