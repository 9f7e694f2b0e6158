"""Rewrites, as lists of edits."""
