"""Keeps the docs true to the sources, and builds the site. See docs/writing-lessons.md."""
