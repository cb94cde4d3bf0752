"""From the words of a question to the terms of the schema, its stored values, literals and function words."""
