"""Conversations: questions that build on the one before."""

from kbqa.dialogue.conversation import Conversation

__all__ = ["Conversation"]
