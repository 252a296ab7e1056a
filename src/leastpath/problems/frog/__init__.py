"""Hop along stones, at most K at a time, paying for each change of height."""
