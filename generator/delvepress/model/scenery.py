"""What a theme may ask a map to draw."""

from typing import Literal

Setting = Literal[
    "cave", "ice", "masonry", "timber", "tree", "hedge",
    "forest", "marsh", "coast", "mountain", "waste",
]  # fmt: skip

# The outline of a room on a floor plan. Players see it, so it gives nothing away.
RoomShape = Literal[
    "closet", "chamber", "hall", "nave", "gallery", "round", "turret", "octagon", "apse", "cross",
    "ell", "tee", "yard", "deck", "cavern", "lake", "chasm", "shaft", "stair",
]  # fmt: skip

# The manner of a book's covers, and what stands at the middle of its labyrinth.
Artwork = Literal["sun", "hearth"]

Motif = Literal[
    "orchard", "archive", "foundry", "moths", "glass",
    "bones", "roots", "baths", "clockwork", "frost",
    "barns", "nave", "battlefield", "smoke", "thorns",
    "skulls", "gallows", "cots", "menhirs", "rooks",
]  # fmt: skip

Prop = Literal[
    "altar", "anvil", "arch", "banner", "barrels", "basket", "beast", "bed", "bell", "benches",
    "bird", "boat", "bones", "book", "boots", "bottles", "bridge", "cage", "cannon", "cart",
    "cauldron", "chains", "chest", "circle", "clothes", "coffin", "coins", "columns", "crates",
    "crystals", "curtain", "desk", "fire", "fish", "flowers", "fountain", "furnace", "gallows",
    "gears", "graves", "hay", "hives", "hut", "ice", "instrument", "ladder", "lamp", "logs",
    "machine", "manger", "mirror", "mushrooms", "nest", "nets", "painting", "pipes", "pit", "pool",
    "pots", "rack", "railing", "rails", "reeds", "rocks", "ropes", "rubble", "rug", "sacks", "sand",
    "scales", "shelves", "sign", "spikes", "stairs", "stalls", "statue", "stones", "stream",
    "table", "telescope", "tent", "throne", "tomb", "tools", "tower", "tracks", "tree", "tub",
    "web", "well", "wheel", "window",
]  # fmt: skip
