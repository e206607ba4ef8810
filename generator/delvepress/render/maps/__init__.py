"""Maps and other art, as SVG."""
