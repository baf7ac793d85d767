"""The simulated harvest under the planner node: a controller, a move_group and a camera."""
