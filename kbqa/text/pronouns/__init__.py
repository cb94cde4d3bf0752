"""Find what third-person pronouns refer to.

This follows Kupść's resolver for Javelin (2004): agreement and binding narrow the noun phrases down, and preferences
choose among the rest. As she proposes, the preferences are weighted by learning, and mentions of a name are linked.
"""

from kbqa.text.pronouns.resolve import Reference, antecedents, resolve_pronouns

__all__ = ["Reference", "antecedents", "resolve_pronouns"]
