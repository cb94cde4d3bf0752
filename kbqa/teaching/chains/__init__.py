"""A parser that lessons train from scratch, and that also searches for the forms that give a lesson's answer.

It reads a question as a chain of moves, from a name or a class outwards: "Ada", her books, the longest, its price. Each
move takes in some words to the left and right of those before it. Which words is latent, as in Lu, *Semantic Parsing
with Relaxed Hybrid Trees* (2014), so the model is a conditional random field that can be summed exactly.
"""
