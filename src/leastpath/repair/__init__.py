"""The search for a fix, and its proof."""
