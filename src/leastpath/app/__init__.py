"""The window: pages in the user's browser, over the actions."""
