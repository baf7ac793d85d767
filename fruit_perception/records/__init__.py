"""What outlasts a frame: each fruit of a recording, and each recording of a season."""
