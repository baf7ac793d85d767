"""Check: whether a frame can be right, tested against itself and the frames before."""
