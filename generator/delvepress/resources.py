"""Finds the bundled templates and themes, in an installed wheel or in a checkout."""

from pathlib import Path


def bundled(*parts: str) -> Path:
    package = Path(__file__).resolve().parent
    root = package / "bundled"
    return (root if root.is_dir() else package.parent.parent).joinpath(*parts)
