"""Syllables and stress of each word."""
