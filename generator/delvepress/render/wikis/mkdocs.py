"""A MkDocs project, with each map inline so that it can be clicked."""

import html
import json
from collections.abc import Iterator

from markupsafe import Markup

from delvepress.render.play import play_page
from delvepress.render.wikis.edition import Listing
from delvepress.render.wikis.wiki import File, Source, WikiPage, front_matter

_COPIED = {"wiki/mkdocs/assets": "docs/assets", "wiki/mkdocs/overrides": "overrides"}


class MkDocsPage(WikiPage):
    map_folder = "assets/maps/"

    def page_name(self, listing: Listing) -> str:
        return "index.md" if listing is self.edition.index else f"{listing.name.stem}.md"

    def map(self, address: str, description: str) -> Markup:
        # MkDocs rewrites no link inside raw HTML, so these name the built pages.
        links = {
            label: self.href(*target).replace(".md", ".html")
            for label, target in self.map_targets().items()
        }
        svg = self.article.drawing.svg(links) if self.article.drawing else ""
        file = f"{self.map_folder}{self.map_stem}.svg"
        alone = f"[{self.text(self.say('wiki.map_alone'))}]({file})"
        return Markup(f'{self._play_link()}<div class="delvepress-map">{svg}</div>\n\n{alone}')

    @property
    def play_file(self) -> str:
        return f"play/{self.listing.name.stem}.html"

    def _play_link(self) -> str:
        if not self.article.playable:
            return ""
        return f"[{self.text(self.say('wiki.play'))}]({self.play_file})\n\n"


def mkdocs_files(source: Source) -> Iterator[File]:
    templates = source.templates
    edition, articles = source.begin()
    for article in articles:
        page = MkDocsPage(templates, edition, article)
        text = front_matter({"tags": list(article.listing.tags)}) + page.markdown()
        yield f"docs/{page.page_name(article.listing)}", text.encode()
        yield from page.map_files("docs/")
        if article.playable:
            yield f"docs/{page.play_file}", play_page(article.playable, templates)
    settings = templates.render("wiki/mkdocs/mkdocs.yml", {"edition": edition}, _yaml_text)
    yield "mkdocs.yml", settings.encode()
    for folder, destination in (_COPIED | {"fonts": "docs/assets/fonts"}).items():
        for name in templates.names(folder):
            yield destination + name.removeprefix(folder), templates.find(name).read_bytes()


def _yaml_text(value: object) -> str:
    """Quotes a scalar, escaped as HTML because themes print titles from mkdocs.yml as that."""
    return json.dumps(html.escape(str(value), quote=False), ensure_ascii=False)
