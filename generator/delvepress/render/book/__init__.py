"""A book to sell: dungeons and a `Design` go in, and its PDFs and pictures come out as bytes.

`volume` puts one together. `design` and `printer` import no large library.
"""
