"""Cheap things to build with."""

from pathlib import Path

from folders import write

TINY = Path(__file__).parents[1] / "content" / "tiny"
QUICK = ("--format", "json", "--jobs", "1")
LIGHT = ("--format", "svg,md", "--map-style", "diagram", "--jobs", "1")
HOME = Path("output/site-x")


def own_theme(text="", folder="mine"):
    """It extends the tiny theme, which loads far faster than solis."""
    write(f"{folder}/theme.yaml", f"extends: {TINY}\n{text}")
    return folder


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    write(path, text.replace(old, new))
