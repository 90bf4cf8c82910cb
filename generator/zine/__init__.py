"""Markdown and directives to a book."""
