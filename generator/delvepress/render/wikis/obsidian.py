"""A folder for an Obsidian vault. Every link is relative, so that it can lie anywhere."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from markupsafe import Markup

from delvepress.render.escaping import escape_markdown
from delvepress.render.wikis.edition import Listing
from delvepress.render.wikis.names import readable
from delvepress.render.wikis.wiki import File, Source, WikiPage, front_matter

_TABLE_ROW = re.compile(r"^\|.*", re.MULTILINE)
_ALIAS_BAR = re.compile(r"(\[\[[^]|]*)\|")


class ObsidianPage(WikiPage):
    map_folder = "./maps/"

    def page_name(self, listing: Listing) -> str:
        return "./index" if listing is self.edition.index else f"./{listing.name.stem}"

    def anchor(self, heading: str) -> str:
        return "" if re.search(r"[#|^:%\[\]\\]", heading) else heading

    def _anchored(self, marks: str, label: str, text: str, repeat_label: bool) -> str:
        """Adds a small heading of the label alone, since links go by a heading's whole text."""
        return f"{marks} {text}\n\n###### {escape_markdown(label)}"

    def to_page(self, listing: Listing, text: str = "", heading: str = "") -> Markup:
        text = (text or listing.title).strip()
        escaped, href = escape_markdown(text), self.href(listing, heading)
        if escaped == text:
            return Markup(f"[[{href}|{text}]]")
        # A wikilink has no way to escape its text.
        page, mark, anchor = href.partition("#")
        return Markup(f"[{escaped}]({page and page + '.md'}{mark}{quote(anchor)})")

    def fold(self, summary: str, body: Markup) -> Markup:
        lines = [f"[!note]- {escape_markdown(summary)}", *str(body).splitlines()]
        return Markup("\n".join(f"> {line}" for line in lines))

    def note(self) -> str:
        listing = self.listing
        properties = {
            "title": listing.title,
            "aliases": [readable(listing.title) or listing.name.words],
            "tags": [self.say("wiki.obsidian.tag", tag=tag) for tag in listing.tags],
        }
        # In a table, a wikilink's bar would end the cell.
        text = _TABLE_ROW.sub(lambda row: _ALIAS_BAR.sub(r"\1\\|", row[0]), self.markdown())
        return front_matter(properties) + text


def obsidian_files(source: Source) -> Iterator[File]:
    edition, articles = source.begin()
    for article in articles:
        page = ObsidianPage(source.templates, edition, article)
        files = [(f"{page.page_name(article.listing)}.md", page.note().encode()), *page.map_files()]
        yield from ((path.removeprefix("./"), content) for path, content in files)
