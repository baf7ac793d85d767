"""Calibration: still fruit must stay where they are while the camera moves."""
