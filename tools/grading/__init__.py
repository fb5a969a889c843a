"""Builds a student's file into velo, runs it on an exercise's cases, and marks the answers."""
