"""Propagate: carry a keyframe's results to the frames that follow it."""
