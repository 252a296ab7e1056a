"""A problem's tests and further inputs, their answers, and whether they are fit to set."""
