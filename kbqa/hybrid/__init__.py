"""Data and documents together, as in DeepQA: each supplies candidates, and evidence for those of the other."""
