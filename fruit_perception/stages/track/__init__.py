"""Track: fuse views and keep ids."""
