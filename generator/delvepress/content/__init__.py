"""Reads users' files: YAML, tables and JSON go in, and checked records or errors come out."""
