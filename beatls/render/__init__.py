"""Views of an analysis: the hover card, the terminal, JSON, SARIF and HTML."""
