"""Run the readings of a question, rank them, and decide whether the best is good enough to give."""
