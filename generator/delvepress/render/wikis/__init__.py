"""Takes a pack's dungeons, and gives a wiki's paths and bytes. Start at `export.export_wiki`."""
