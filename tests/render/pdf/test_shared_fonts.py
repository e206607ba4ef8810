import shutil

import pytest

from delvepress.render.pdf.engine import Engine
from delvepress.render.templates import Templates
from delvepress.resources import bundled
from folders import write


def fonts_of(folder):
    return Engine(Templates(folder))._fonts


def test_templates_that_differ_in_other_ways_share_one_set_of_fonts(tmp_path):
    write(tmp_path / "zine/custom.css", "h1 { color: red }")
    assert fonts_of(None) is fonts_of(tmp_path)


@pytest.mark.parametrize("change", ["file", "face", "import"])
def test_other_fonts_are_never_shared(tmp_path, change):
    if change == "file":
        (tmp_path / "fonts").mkdir()
        bold = bundled("templates", "fonts", "Alegreya-Bold.ttf")
        shutil.copy(bold, tmp_path / "fonts/Alegreya-Regular.ttf")
    else:
        rule = "@FONT-FACE { font-family: Mine }" if change == "face" else "@import 'mine.css';"
        write(tmp_path / "zine/custom.css", rule)
    assert fonts_of(None) is not fonts_of(tmp_path)
