"""Arguments and printing only. Empty, because plain `solve` imports it."""
