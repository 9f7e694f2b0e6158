"""The trained models' files, and the numpy that runs them."""
