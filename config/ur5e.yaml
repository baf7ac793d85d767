# A UR5e with a suction cup and a camera on its wrist, for harvest.launch.py. See docs/moveit.md.
#
#   ros2 launch ur_robot_driver ur_control.launch.py ur_type:=ur5e robot_ip:=ADDRESS
#   ros2 launch ur_moveit_config ur_moveit.launch.py ur_type:=ur5e
#   ros2 launch fruit_perception harvest.launch.py config:=ur5e.yaml
#
# The group and the links are those of ur_moveit_config. It moves the arm through
# scaled_joint_trajectory_controller, which must be active. Add your cup to its URDF.
# Measure every length here on your own cell. They are in metres.

/**:
  ros__parameters:
    target_frame: base_link  # Not `base`, the teach pendant's frame, which is turned by pi.
    gripper: suction_cup
    keep_out:
      - "-1.5 -1.5 -0.5 1.5 1.5 -0.02"  # Everything below the mounting plate.

perception:
  ros__parameters:
    advise: {reach: 0.95, reach_from: target_frame}  # The arm's 0.85 m, and part of the cup's tube.

planner:
  ros__parameters:
    group: ur_manipulator
    tool_link: tool0
    tcp: {z: 0.15}
    execute: false
    camera_frame: camera_color_optical_frame
    drop: {frame: base_link, x: 0.1, y: 0.45, z: 0.25}
    hold_timeout: 0.5  # The arm stays still unless `hold` is false, at 5 Hz or more.
    grip:
      service: suction  # Your node that switches the valve, such as by the driver's set_io.
      switch: vacuum    # Your node that repeats the vacuum switch, such as from its io_states.
