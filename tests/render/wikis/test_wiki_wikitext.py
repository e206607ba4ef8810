import pytest

from delvepress.render.wikis.wikitext import to_wikitext


@pytest.mark.parametrize(
    ("markdown", "wikitext"),
    [
        ("## D4", "== D4 =="),
        ("**Smiths'** *hall*", "'''Smiths&#39;''' ''hall''"),
        ("[a](The%20Door#4-1) [b](https://x.example)", "[[The Door#4-1|a]] [https://x.example b]"),
        ("![A map](map.png)", "[[File:map.png|alt=A map]]"),
        ("1. one\n    - inner\n2. two", "# one\n#* inner\n# two"),
        (
            "| a | b |\n|---|---|\n| 1 | &#124; |",
            '{| class="wikitable"\n! a\n! b\n|-\n| 1\n| &#124;\n|}',
        ),
        ("> said", "<blockquote>\nsaid\n</blockquote>"),
        ("    a <b>", "<pre>a &#60;b&#62;</pre>"),
        ("&#42; &#123;&#123;x}}", "&#42; &#123;&#123;x&#125;&#125;"),
        ("one\ntwo  \n`3`\n\n***", "one two<br><code>3</code>\n\n----"),
    ],
)
def test_markdown_becomes_wikitext(markdown, wikitext):
    assert to_wikitext(markdown) == wikitext + "\n"
