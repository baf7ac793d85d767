"""The planner node: `harvest` on ROS topics and MoveIt 2."""
