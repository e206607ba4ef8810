"""A dungeon with rerolls or edits still gives its seed and edition, wherever it is printed."""

import pytest

import delvepress
from delvepress.render.markdown import key_markdown
from delvepress.render.pdf.press import Press
from delvepress.render.wikis.export import TARGETS
from render.pdf.pdf_reading import Reading
from render.wikis.exports import edition, export
from render.wikis.packs import TEMPLATES, Html, gfm

RECIPE = """\
theme: solis@1
formats: [json]
dungeons:
- kind: site
  seed: quiet-wren
  locations: 3
  title: The <b>Wren's</b> Door
  rerolls: ["3"]
  edits: {2: {text: "One.  \\n\\n\\nTwo, after a gap."}}
"""
COMMAND = "delvepress site quiet-wren --locations 3 --theme solis@1 # as first rolled"


def build(folder, recipe):
    (folder / "saved.yaml").write_text(recipe, encoding="utf-8")
    delvepress.build_recipe(folder / "saved.yaml", folder / "out", formats=["json"])
    (saved,) = folder.glob("out/*/dungeon.json")
    return delvepress.load_dungeon(saved)


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    return build(tmp_path_factory.mktemp("edited"), RECIPE)


@pytest.mark.parametrize("target", TARGETS)
def test_a_gm_wiki_gives_the_seed_and_names_no_missing_file(edited, target):
    files = export(target, [edited])
    gm = edition(files, "gm")
    for suffixes in (".md", ".xml"), ".svg":
        assert any(COMMAND.encode() in gm[name] for name in gm if name.endswith(suffixes))
    assert not [name for name, data in files.items() if b"recipe.yaml" in data]
    assert not any(b"quiet-wren" in data for data in edition(files, "player").values())


@pytest.mark.parametrize("output", ["key", "wiki"])
def test_the_printed_recipe_makes_the_same_dungeon(edited, output, tmp_path):
    source = key_markdown(edited, TEMPLATES)
    if output == "wiki":
        (page,) = (v for k, v in export("github", [edited]).items() if k.startswith("gm/the-"))
        source = page.decode()
    last_block = gfm(source).rpartition("<pre>")[2].partition("</pre>")[0]
    assert build(tmp_path, Html(last_block).text) == edited


def test_pdfs_give_the_seed_and_name_no_missing_file(edited):
    press = Press(TEMPLATES)
    for print_as in (press.zine, press.pocket):
        pdf = Reading(print_as(edited, "a4", "diagram"))
        assert not pdf.lacks(COMMAND) and "recipe.yaml" not in pdf.text
