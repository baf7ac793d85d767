"""The photos, renders and sprites that all recipes compose their pictures from."""
