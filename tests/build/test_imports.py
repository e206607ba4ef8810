import subprocess
import sys

HEAVY = {"numpy", "shapely", "PIL", "svgwrite", "markdown_it", "weasyprint", "pikepdf"}


def test_importing_the_api_loads_no_library_for_maps_or_pages():
    script = "import sys, delvepress.api; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "delvepress.api" in loaded
    assert not loaded & HEAVY
