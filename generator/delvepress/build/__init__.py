"""Builds: a recipe or saved dungeons go in, and folders on disk and a `Report` come out.

`pipeline` is the way in, for the command line and for Python.
"""
