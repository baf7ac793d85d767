"""The recipe for the inspector's network: `python -m recipes.inspector`."""
