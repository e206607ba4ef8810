"""The labyrinth game as a state machine and, apart from it, a simulated Seeker to play it."""
