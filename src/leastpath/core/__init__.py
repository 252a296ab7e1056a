"""Reading text, errors, and finding a problem's folder."""
