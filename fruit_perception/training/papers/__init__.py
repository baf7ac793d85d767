"""Compare the papers' networks with their bases, and see where a detector looks."""
