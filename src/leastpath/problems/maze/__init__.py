"""Cross a maze of doors with the fewest upgraded rooms."""
