"""Answers from documents: question analysis, retrieval, and the extractors."""
