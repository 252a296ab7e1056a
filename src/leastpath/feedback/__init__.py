"""One program's whole report: its mark, then why it is wrong, then a fix."""
