"""ROS messages to arrays, and results to messages, without rclpy."""
