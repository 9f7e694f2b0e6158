"""Source text to blocks, sentences and tokens, each with a span into the source."""
