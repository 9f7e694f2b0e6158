"""Beat, homogeneity and the scored triad."""
