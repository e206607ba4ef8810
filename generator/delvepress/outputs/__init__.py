"""Output formats: a dungeon and `RenderOptions` go in, and files come out as bytes, by name.

`formats` is the registry. It and `options` import no large library, since `--help` reads them.
"""
