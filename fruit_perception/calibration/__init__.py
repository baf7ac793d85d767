"""Calibration without a board: from a recording to corrections, and how to apply them."""
