"""Message encodings, the frame assembler, bags, frame folders and result files. No rclpy."""
