"""Locate: centre, size and uncertainty from outline and depth."""
