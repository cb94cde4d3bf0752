"""Programs: sketches spelt as typed trees of operators, which a network can write one action at a time."""
