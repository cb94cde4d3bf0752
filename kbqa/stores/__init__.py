"""Open, describe and run: one file for each kind of store, behind one protocol."""
