"""The typed lambda calculus: terms, notation, type check, normal form and English paraphrase."""
