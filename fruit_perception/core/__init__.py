"""Frames, cameras, targets, depth, transforms and errors: what every other layer uses."""
