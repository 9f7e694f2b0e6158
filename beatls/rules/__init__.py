"""One file a rule: scored prose in, hits out."""
