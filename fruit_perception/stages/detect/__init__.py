"""Detect: find fruit and stems in a picture."""
