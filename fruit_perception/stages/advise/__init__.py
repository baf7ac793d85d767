"""Advise: how to pick each fruit, and in what order."""
