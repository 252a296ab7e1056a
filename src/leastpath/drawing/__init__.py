"""Scenes to terminal, SVG and HTML. Each kind of scene has a module that draws it."""
