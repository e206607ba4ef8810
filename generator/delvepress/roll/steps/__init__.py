"""Steps that change a dungeon after its roll: a new story, a nested site, an entrance and so on.

A dungeon and a step go in, and a dungeon that differs only where it must comes out.
`roll.changes` takes the steps in order, and logs them.
"""
