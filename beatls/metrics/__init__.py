"""Figures for a whole document."""
