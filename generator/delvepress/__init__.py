"""Delvepress turns a seed into a finished tabletop dungeon."""

from delvepress.api import *  # noqa
