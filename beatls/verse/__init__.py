"""English verse: meter, rhyme and form."""
