"""Learn from the lessons that users give: words, question shapes, ranking weights and answer patterns."""
