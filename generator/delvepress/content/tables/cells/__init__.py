"""Reads one cell: its text goes in, and a die, its rolls or plain words come out."""
