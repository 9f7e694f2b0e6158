"""The Settings value, its keys and their checks."""
