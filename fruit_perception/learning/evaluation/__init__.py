"""Measure a detector on labelled photos."""
