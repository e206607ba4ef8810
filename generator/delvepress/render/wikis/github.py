"""A GitHub wiki: flat names, links without `.md`, a Home page and a sidebar."""

from collections.abc import Iterator

from delvepress.render.wikis.edition import Article, Listing
from delvepress.render.wikis.names import Name
from delvepress.render.wikis.wiki import File, Source, WikiPage


class GitHubPage(WikiPage):
    def page_name(self, listing: Listing) -> str:
        return "Home" if listing is self.edition.index else listing.name.stem


def github_files(source: Source) -> Iterator[File]:
    edition, articles = source.begin()
    for article in articles:
        page = GitHubPage(source.templates, edition, article)
        yield f"{page.page_name(article.listing)}.md", page.markdown().encode()
        yield from page.map_files()
    nowhere = Listing(name=Name(""), title="")
    sidebar = Article(listing=nowhere, template="wiki/github/sidebar.md", context={})
    yield "_Sidebar.md", GitHubPage(source.templates, edition, sidebar).markdown().encode()
