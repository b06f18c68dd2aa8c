"""Message catalogues, and how a language writes its numbers."""
