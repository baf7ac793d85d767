"""From targets to picks, without ROS. Start at `picker.Picker` and `arm.Arm`."""
