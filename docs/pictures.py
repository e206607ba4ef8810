"""Redraws the manual's pictures from real output: .venv/bin/python docs/pictures.py

It needs what `./run test play` installs.
"""

import io
import shutil
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

import delvepress

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from serving import serving

PICTURES = Path(__file__).parent / "pictures"
LABYRINTH = "amber-heron"
SPREAD = "red-door"
SERVED = "old-salt"
PLACES = ("tin-door", "high-owl")
REGIONS = ("far-owl", "salt-owl")
BOOK_FILES = ("print/cover.pdf", "anthology.pdf")
_DESK, _GAP = 200, 24


def printed(dungeon: delvepress.Dungeon, out: str) -> Path:
    formats = ["pdf", "png", "play"] if dungeon.kind == "labyrinth" else ["pdf", "png"]
    return delvepress.write_dungeon(dungeon, out, formats=formats).dungeons[0].folder


def pages(folder: Path, *numbers: int) -> list[Image.Image]:
    pdf = pypdfium2.PdfDocument(folder / "zine.pdf")
    return [pdf[number].render(scale=4).to_pil() for number in numbers]


def screens(folder: Path) -> list[Image.Image]:
    """The cover, a fight and the map of play.html, after a walk on which every die shows 8."""
    route = ["up", "right", "right", "down"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 375, "height": 700}, device_scale_factor=2)
        page.goto((folder / "play.html").as_uri())
        page.evaluate("() => { Math.random = () => 0.75; }")
        shots = {"cover": page.screenshot()}
        page.click("#begin")
        while (asking := page.get_attribute("body", "data-asking")) != "step" or route:
            if asking == "flees" and page.locator("#story .roll").count() == 1:
                shots["fight"] = page.screenshot()
            if asking == "step":
                page.click(f"[data-key={route.pop(0)}]")
            else:
                page.locator("#choices button").nth(int(asking in ("scouts", "enters"))).click()
        page.click("nav [value=map]")
        shots["map"] = page.screenshot()
    return [Image.open(io.BytesIO(shot)) for shot in shots.values()]


def served(out: str) -> Image.Image:
    """A site in `delvepress serve`, with a room chosen."""
    with serving(out) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 720}, device_scale_factor=1.5)
        page.goto(f"{server.address}/site?seed={SERVED}")
        page.click("svg a[href='#2']")
        return Image.open(io.BytesIO(page.screenshot()))


def save(name: str, images: list[Image.Image], columns: int, width: int) -> None:
    """Side by side on a grey desk, in sixteen greys to keep the repository small."""
    cell = (width - _GAP) // columns - _GAP
    tiles = [ImageOps.contain(image.convert("L"), (cell, 2 * cell)) for image in images]
    pitch = max(tile.height for tile in tiles) + _GAP
    sheet = Image.new("L", (width, pitch * (len(tiles) // columns) + _GAP), _DESK)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, columns)
        sheet.paste(tile, (_GAP + column * (cell + _GAP), _GAP + row * pitch))
    sheet.quantize(16).save(PICTURES / f"{name}.png", optimize=True)


def save_book(out: str) -> None:
    """The example book's printed cover, over four of its pages."""
    delvepress.build_recipe(PICTURES.parents[1] / "seeds" / "shop.yaml", out)
    cover, inside = (pypdfium2.PdfDocument(Path(out, name)) for name in BOOK_FILES)
    top = cover[0].render(scale=1200 / cover[0].get_width()).to_pil()
    tiles = [inside[n].render(scale=2).to_pil() for n in (2, 4, 8, len(inside) - 8)]
    tiles = [ImageOps.contain(tile, (282, 1200)) for tile in tiles]
    size = (top.width + 2 * _GAP, top.height + tiles[0].height + 3 * _GAP)
    sheet = Image.new("RGB", size, (_DESK,) * 3)
    sheet.paste(top, (_GAP, _GAP))
    for index, tile in enumerate(tiles):
        sheet.paste(tile, (_GAP + index * (tile.width + _GAP), top.height + 2 * _GAP))
    sheet.quantize(48).save(PICTURES / "book.png", optimize=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as out:
        book = printed(delvepress.roll_labyrinth(LABYRINTH), out)
        save("labyrinth", [*pages(book, 0, 7), Image.open(book / "map.png")], 3, 2100)
        save("serve", [served(out)], 1, 1800)
        save("play", screens(book), 3, 1500)
        save("site", pages(printed(delvepress.roll_site(SPREAD), out), 0, 1), 2, 1800)
        sites = [delvepress.roll_site(seed) for seed in PLACES]
        sites += [delvepress.roll_site(seed, scale="region") for seed in REGIONS]
        save("maps", [Image.open(printed(site, out) / "map.png") for site in sites], 2, 1800)
        save_book(out)


if __name__ == "__main__":
    main()
