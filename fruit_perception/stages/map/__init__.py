"""The map stage: which space is free, leafy, hard or unseen."""
