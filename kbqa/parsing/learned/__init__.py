"""The learned parser: a small network that writes programs, pointing at what the question and the schema offer."""
