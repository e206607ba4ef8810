"""Takes a labyrinth, plays it with a simulated Seeker, and gives a rating, a report or a log."""
