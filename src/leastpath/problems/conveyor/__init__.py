"""Jump right and down a grid, rising at least D each time."""
