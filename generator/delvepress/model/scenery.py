"""What a theme may ask a map to draw."""

from typing import Literal

Setting = Literal["cave", "masonry", "timber", "forest", "marsh", "coast", "mountain", "waste"]

Motif = Literal[
    "orchard", "archive", "foundry", "moths", "glass",
    "bones", "roots", "baths", "clockwork", "frost",
]  # fmt: skip

Prop = Literal[
    "altar", "anvil", "barrels", "bed", "bell", "benches", "boat", "bones", "bridge", "cage",
    "cannon", "cart", "cauldron", "chains", "chest", "coffin", "columns", "crates", "crystals",
    "curtain", "desk", "fire", "flowers", "fountain", "furnace", "gears", "graves", "hay", "hives",
    "hut", "ice", "ladder", "lamp", "logs", "machine", "mirror", "mushrooms", "nest", "nets",
    "pipes", "pit", "pool", "pots", "rack", "rails", "reeds", "rocks", "ropes", "rubble", "rug",
    "sacks", "sand", "shelves", "spikes", "stairs", "stalls", "statue", "stones", "stream", "table",
    "telescope", "tent", "throne", "tower", "tree", "tub", "web", "well", "wheel",
]  # fmt: skip
