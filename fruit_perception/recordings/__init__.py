"""Bags, frame folders, image encodings and result files."""
