"""Output folders: named bytes go in, and reach the disk whole, without replacing a user's work.

`folder` alone decides whose a file is and whether it is stale. `dungeon_folder` adds what is
particular to a dungeon.json, which a user may change and still want printed.
"""
