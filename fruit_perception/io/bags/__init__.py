"""Read ROS 1 and ROS 2 bags as frames, without ROS."""
