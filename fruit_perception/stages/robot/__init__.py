"""The robot stage: leave the robot, and a fruit that it holds, out of its own pictures."""
