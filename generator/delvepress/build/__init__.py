"""From a recipe to files on disk: planning, workers, and writing that loses nothing."""
