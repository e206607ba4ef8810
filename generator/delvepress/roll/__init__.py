"""Rolls dungeons: a seed, a theme and options go in, and a frozen model comes out. No I/O."""
