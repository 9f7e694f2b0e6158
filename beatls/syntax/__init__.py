"""Word classes; series and their members."""
