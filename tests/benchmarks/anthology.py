"""Measures the memory that an anthology takes, against its target. It needs Unix.

    anthology.py [SITES]

It renders 24 sites, gives them 1,000 names or so many, and makes the pack's own files from those:
once with `anthology: true`, and once with a `book:` and its print files.
"""

import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

RENDERED, TARGET = 24, 300
RECIPES = {"Anthology": "anthology: true", "Book": "book: {author: A. Writer, print: true}"}


def bind(recipe, count):
    """Runs in a process of its own, which also renders the sites, as a build with one job does."""
    from delvepress import build_recipe
    from delvepress.build.pack_files import write_pack_files
    from delvepress.build.recipe_loader import load_recipe
    from delvepress.build.report import Extras
    from delvepress.outputs.renderer import TemplateFolder

    sites, out = recipe.parent / "sites.yaml", recipe.parent / "pack"
    sites.write_text(f"seed: bench\ndungeons: {{kind: site, count: {RENDERED}}}")
    built = build_recipe(sites, recipe.parent / "sites").dungeons
    for n in range(count):
        shutil.copytree(built[n % RENDERED].folder, out / f"site-{n}")
    pack = load_recipe(recipe)
    options = pack.entries[0].render_options(TemplateFolder.read(None).under(pack.imprint))
    folders = {f"site-{n}": options for n in range(count)}
    write_pack_files(pack, out, folders, options, {}, False, Extras())
    used = resource.getrusage(resource.RUSAGE_SELF)
    per_megabyte = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    print(used.ru_maxrss / per_megabyte, len(list(out.glob("anthology*.pdf"))))


def main(count):
    print("| Measure | Result | Target |\n|---|---|---|")
    missed = False
    for name, keys in RECIPES.items():
        with tempfile.TemporaryDirectory() as folder:
            recipe = Path(folder, "pack.yaml")
            recipe.write_text(f"title: Bench\n{keys}\ndungeons: {{kind: site}}")
            said = subprocess.check_output([sys.executable, __file__, str(count), recipe])
        megabytes, volumes = map(float, said.split())
        missed |= megabytes >= TARGET
        result = f"{megabytes:.0f} MB, in {volumes:.0f} volumes"
        print(f"| {name} of {count:,} sites | {result} | under {TARGET} |", flush=True)
    sys.exit(missed)


if __name__ == "__main__":
    sites = int(sys.argv[1]) if sys.argv[1:] else 1000
    if sys.argv[2:]:
        bind(Path(sys.argv[2]), sites)
    else:
        main(sites)
