"""Builds the game as a static site. docs/publishing.md tells how."""
