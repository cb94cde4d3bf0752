"""The parsers, which write sketches, and the elaborator, which completes a sketch into logical forms."""
