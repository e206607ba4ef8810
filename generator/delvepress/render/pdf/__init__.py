"""Everything that is printed. Start at `press.Press`; WeasyPrint loads only when it is needed."""
