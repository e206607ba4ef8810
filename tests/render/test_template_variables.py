"""docs/templates.md lists exactly the variables that each template receives."""

import re
from fnmatch import fnmatch
from pathlib import Path

import pytest

from releases.interface import RECIPE, build_watching_templates

MANUAL = Path(__file__).parents[2] / "docs" / "templates.md"


def documented(template):
    table = MANUAL.read_text("utf-8").split("| Template | Receives |")[1].split("\n\n")[0]
    variables = set()
    for row in table.strip().splitlines()[1:]:
        patterns, names = (re.findall("`(.+?)`", cell) for cell in row.split("|")[1:3])
        if any(fnmatch(template, pattern) for pattern in patterns):
            variables.update(names)
    return variables


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["solis@1", "solis@2"])
def test_the_manual_lists_the_variables_of_every_template(tmp_path, theme):
    _, received = build_watching_templates(tmp_path, text=RECIPE.replace("solis@1", theme))
    assert len(received) >= 23
    assert ("zine/adventure.html" in received) == (theme == "solis@2")
    assert {name: documented(name) for name in received} == {
        name: set(variables) for name, variables in received.items()
    }
