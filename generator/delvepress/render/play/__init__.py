"""Takes a labyrinth, and gives one HTML file that plays it and loads nothing."""

import json
from base64 import b64encode
from hashlib import sha256

from markupsafe import Markup

from delvepress.content.files import read_text
from delvepress.errors import warn
from delvepress.model.labyrinth import Labyrinth
from delvepress.model.player import player_labyrinth
from delvepress.render.maps.cover import cover_art
from delvepress.render.maps.motifs import biome_emblem
from delvepress.render.origin import seed_command
from delvepress.render.play.assets import font_faces, svg_url
from delvepress.render.play.data import book_data
from delvepress.render.play.script import bundle, inline
from delvepress.render.rulebook import rules_of_play
from delvepress.render.templates import Templates

MOST_BYTES = 1_000_000


def play_page(labyrinth: Labyrinth, templates: Templates) -> bytes:
    words, data = templates.words, book_data(labyrinth, templates.words)
    script = inline(bundle("play/main.js", templates), "script")
    has_sites = any(labyrinth.sites())
    context = {
        "dungeon": labyrinth,
        "sections": rules_of_play(labyrinth.rules, labyrinth.garden.name, words, sites=has_sites),
        "rebuild": seed_command(labyrinth, words),
        "cover": svg_url(cover_art(player_labyrinth(labyrinth), words).svg()),
        "icon": svg_url(biome_emblem(labyrinth.biomes[0].motif).svg()),
        "font_licence": read_text(templates.find("fonts/OFL.txt")),
        "book": b64encode(json.dumps(data, separators=(",", ":")).encode()).decode(),
        "script": script,
        "script_hash": f"sha256-{b64encode(sha256(script.encode()).digest()).decode()}",
    }
    # The fonts hold only the letters that are used, so the page is first set without them.
    text = templates.render("play/page.html", {**context, "style": ""})
    style = _style(text + json.dumps(data, ensure_ascii=False), templates)
    page = templates.render("play/page.html", {**context, "style": style}).encode()
    if len(page) >= MOST_BYTES:
        warn(f"play.html for “{labyrinth.title}” is {len(page) / 1e6:.1f} MB, and may open slowly.")
    return page


def _style(text: str, templates: Templates) -> Markup:
    ornament = svg_url(read_text(templates.find("zine/ornament.svg")))
    parts = [
        font_faces(text, templates),
        f':root {{ --ornament: url("{ornament}"); }}',
        read_text(templates.find("play/page.css")),
    ]
    return inline("\n".join(parts), "style")
