"""Joins tagged PDFs, so that a screen reader follows the whole as it would each part."""

import pikepdf
from pikepdf import Array, Name, Page, Pdf


def append_tagged(book: Pdf, part: Pdf) -> None:
    """Copies a part's pages to the end of a tagged book, and its tags into the book's tree."""
    root = book.Root.StructTreeRoot
    # The parent tree leads from pages and links back to their tags, by numbers that must not clash.
    parents = root.ParentTree.Nums
    first = int(parents[-2]) + 1
    for page in part.pages:
        if Name.StructParents in page:
            page.StructParents += first
        for link in page.get(Name.Annots, Array()):
            if Name.StructParent in link:
                link.StructParent += first
    book.pages.extend(part.pages)
    if Name.StructTreeRoot not in part.Root:
        return
    own = part.Root.StructTreeRoot
    for top in own.K:
        del top.P  # or the part's own root would be copied too
        copy = book.copy_foreign(top)
        copy.S, copy.P = Name.Part, root.K[0]
        if Name.Lang in part.Root:
            copy.Lang = str(part.Root.Lang)
        root.K[0].K.append(copy)
    for number, tags in pikepdf.NumberTree(own.ParentTree).items():
        parents.append(first + number)
        parents.append(book.copy_foreign(part.make_indirect(tags)))


def mark_as_decoration(page: Page) -> None:
    """Tells a screen reader to pass over all that is on an untagged page."""
    page.contents_add(b"/Artifact BMC\n", prepend=True)
    page.contents_add(b"\nEMC")
