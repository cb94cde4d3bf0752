"""Tokens, lemmas, literals, WordNet and the sentence encoder."""
