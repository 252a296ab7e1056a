"""One small syntax tree for C, C++, Java, Pascal and Python."""
