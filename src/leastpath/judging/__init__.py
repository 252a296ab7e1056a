"""Run a program on tests, compare its outputs, and give it a mark."""
