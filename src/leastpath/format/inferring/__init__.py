"""Guess a declaration from tests alone: first the layout, then the bounds that they all keep."""
