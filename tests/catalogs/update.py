"""Writes the catalogs that a new edition lacks. It never rewrites one: those are the promise."""

from catalog import CATALOGS, UNRELEASED, catalog_path

from delvepress.content.theme.files import editions

if __name__ == "__main__":
    for edition in editions().keys() - UNRELEASED:
        for name, make in CATALOGS.items():
            if not (path := catalog_path(edition, name)).exists():
                path.parent.mkdir(exist_ok=True)
                path.write_text(make(edition), encoding="utf-8", newline="\n")
                print(f"Wrote {path}")
