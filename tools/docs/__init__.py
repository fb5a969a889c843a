"""Keeps the docs true to the sources, and builds the site. docs/writing-lessons.md is its manual."""
