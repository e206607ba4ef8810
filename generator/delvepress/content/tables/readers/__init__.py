"""One reader for each format: the content of a file goes in, and draft tables come out."""
