"""Stat blocks to pages."""
