"""The edits to try on a program, and ways to run many of them cheaply."""
