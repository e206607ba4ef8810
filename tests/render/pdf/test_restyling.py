"""A user's template folder, what pages may load, and what the user is told."""

import functools
import http.server
import shutil
import subprocess
import sys
import threading
from dataclasses import replace

import pikepdf
import pytest
from pdf_reading import Reading
from PIL import Image

import delvepress
from delvepress.errors import InputError
from delvepress.model.player import player_view
from delvepress.render.pdf.press import Press
from delvepress.render.templates import Templates


@pytest.fixture(scope="module")
def view():
    return player_view(delvepress.roll_site("restyled", theme="solis@1", locations=3))


@pytest.fixture
def folder(tmp_path):
    for name in ("zine", "fonts", "words"):
        (tmp_path / "mine" / name).mkdir(parents=True)
    return tmp_path / "mine"


def handout(folder, view):
    return Reading(Press(Templates(folder)).handout(view, "a4", "diagram"))


def images(reading):
    streams = (item for item in reading.file.objects if isinstance(item, pikepdf.Stream))
    return sum(item.get("/Subtype") == "/Image" for item in streams)


def showing(folder, *urls):
    tags = "".join(f'<img src="{url}" alt="">' for url in urls)
    (folder / "zine/site-handout.html").write_text(f"<h1>{{{{ view.title }}}}</h1>{tags}")


def test_single_files_are_overridden_and_the_rest_fall_back(folder, view):
    (folder / "words/zine.yaml").write_text("notes: Jottings\n")
    (folder / "zine/custom.css").write_text("h1::after { content: ' Restyled' }")
    shutil.copy(Templates().find("fonts/Alegreya-Bold.ttf"), folder / "fonts/AlegreyaSC-Bold.ttf")
    page = handout(folder, view)
    assert not page.lacks(f"{view.title} Restyled", "Jottings", view.teaser)
    heights = {g.letter: g.box[3] - g.box[1] for g in page.glyphs(0) if g.size > 20}
    assert heights["l"] > 1.3 * heights["e"]  # no longer small capitals


def test_images_load_from_the_template_folder(folder, view):
    Image.new("RGB", (4, 4), "red").save(folder / "zine/my seal.png")
    showing(folder, "my seal.png")
    assert images(handout(folder, view)) == 1


def test_nothing_loads_from_elsewhere(folder, view, warned):
    outside = folder.parent / "outside.png"
    Image.new("RGB", (4, 4), "red").save(outside)
    (folder / "zine/link.png").symlink_to(outside)
    asked = []

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_):
            asked.append(self.path)

    serve = functools.partial(Handler, directory=folder.parent)
    with http.server.HTTPServer(("127.0.0.1", 0), serve) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        urls = (
            outside.as_uri(),
            "../../outside.png",
            "link.png",
            f"http://127.0.0.1:{server.server_port}/outside.png",
        )
        showing(folder, *urls)
        page = handout(folder, view)
        server.shutdown()
    assert (images(page), asked) == (0, [])
    assert ["refused" in message for message in warned] == [True] * len(urls)
    warned.clear()


def test_a_broken_or_missing_image_is_named(folder, view, warned):
    (folder / "zine/torn.png").write_text("not a picture")
    showing(folder, "torn.png", "gone.png")
    handout(folder, view)
    assert "zine/torn.png" in warned.pop(0)
    assert "zine/gone.png" in warned.pop(0)


def test_characters_that_no_font_has_are_named_once(press, view, warned):
    press.handout(replace(view, teaser="\U0010fffd \U0010fffc \U0010fffd"), "a4", "diagram")
    message = warned.pop()
    assert message.count("U+10FFFD") == message.count("U+10FFFC") == 1


def test_a_template_error_names_its_file_and_line(folder, view):
    (folder / "zine/site-handout.html").write_text("<p>\n{{ view.seed }}")
    with pytest.raises(InputError, match=r"site-handout\.html, line 2"):
        handout(folder, view)


def test_without_pango_the_press_imports_and_then_says_what_to_install(tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('advice'); raise OSError('no libpango')")
    script = (
        "import sys\n"
        "import delvepress.render.pdf.press, delvepress.render.png\n"
        "from delvepress.errors import DelvepressError\n"
        "from delvepress.render.pdf.engine import require_pdf\n"
        "try: require_pdf()\n"
        "except DelvepressError as error: sys.exit(str(error))"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.stdout == ""
    for command in ("apt install libpango", "brew install pango", "MSYS2"):
        assert command in run.stderr
