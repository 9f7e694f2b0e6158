"""The disk: finding and decoding files, settings files and baselines."""
