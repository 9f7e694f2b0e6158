"""Runs the layers above, caches by chunk, and applies settings and suppressions."""
