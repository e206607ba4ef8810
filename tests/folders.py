"""Looks at output folders."""

import json
from pathlib import Path


def contents(folder):
    """Every file's bytes by its path, hidden ones too."""
    root = Path(folder)
    return {p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*") if p.is_file()}


def identities(folder):
    """A file that is written again gets a new inode or time, even with the same bytes."""
    root = Path(folder)
    stats = {p.relative_to(root).as_posix(): p.stat() for p in root.rglob("*") if p.is_file()}
    return {name: (stat.st_ino, stat.st_mtime_ns) for name, stat in stats.items()}


def rewritten(folder, before):
    return {name for name, now in identities(folder).items() if before.get(name) != now}


def read_json(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def indexed(folder):
    return read_json(Path(folder) / "index.json")["dungeons"]
