"""`KnowledgeBase` over HTTP, with a page, and over MCP. Each needs an extra, so nothing is imported here."""
