"""Installed as `leastpath.examples`, for the window to start a problem from."""
