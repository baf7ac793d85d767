"""The step that makes the training photos from public data: `python -m recipes.orchard`."""
