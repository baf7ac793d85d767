"""Fit a crop profile to a few labelled photos. No network is trained."""
