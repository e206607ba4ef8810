"""Y, the unit of every speed target: what a warm WeasyPrint takes for 8,000 plain words."""

import time
from itertools import cycle, islice

from delvepress.render.pdf.engine import require_pdf

WORDS, PARAGRAPH = 8000, 80
_PROSE = (
    "The lamp was lit before dusk, and the keeper went down to count the boats on the mud. "
    "Nobody had called for years, yet every morning brought fresh footprints to her door."
)


def yardstick(runs: int = 3) -> float:
    """CPU seconds to write them as 9 pt paragraphs on A5: the median, after one run to warm up."""
    require_pdf()
    import weasyprint
    from weasyprint.text.fonts import FontConfiguration

    words = cycle(_PROSE.split())
    html = "".join(
        f"<p>{' '.join(islice(words, PARAGRAPH))}</p>" for _ in range(WORDS // PARAGRAPH)
    )
    fonts = FontConfiguration()
    css = weasyprint.CSS(string="@page { size: A5; margin: 10mm } body { font-size: 9pt }")
    times = []
    for _ in range(runs + 1):
        start = time.process_time()
        weasyprint.HTML(string=html).write_pdf(stylesheets=[css], font_config=fonts)
        times.append(time.process_time() - start)
    return sorted(times[1:])[runs // 2]


if __name__ == "__main__":
    print(f"Y = {yardstick():.2f} s")
