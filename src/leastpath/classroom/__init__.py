"""Who handed in what, and the marks of a class."""
