"""A stand-in for launch_ros."""
