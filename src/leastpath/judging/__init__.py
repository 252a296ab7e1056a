"""Build a program, run it under limits, judge it, and find out why it is wrong."""
