"""Loads themes: a folder of YAML and table files goes in, and a checked, frozen `Theme` comes out.

`loader` is the way in. It finds the files (`files`), merges each over the theme that it extends
(`layer`), and validates the result against `schema`.
"""
