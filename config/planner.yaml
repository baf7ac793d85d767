# For harvest.launch.py. Copy it, and fill in `group`, `tool_link` and `tcp`. See docs/moveit.md.
# Lengths are in metres and angles in radians.

/**:  # Both nodes must agree on these.
  ros__parameters:
    target_frame: base_link  # Fixed while the arm moves, with z up. On a moving base: odom.
    gripper: suction_cup     # Or three_finger, stem_cutter, or the path of your own profile.
    # keep_out: ["0.4 -0.1 0 0.5 0.1 2"]  # Boxes that nothing enters, by two opposite corners.

planner:
  ros__parameters:
    group: ""        # The arm's planning group, from the SRDF.
    tool_link: ""    # The link that carries the gripper.
    tcp: {x: 0.0, y: 0.0, z: 0.0, roll: 0.0, pitch: 0.0, yaw: 0.0}  # In tool_link; z into the tree.
    execute: false   # Until this is true, picks are planned and nothing moves.

    camera_frame: ""  # The optical frame of a camera on the arm, so that it can look again.
    drop: {frame: "", x: 0.0, y: 0.0, z: 0.0}  # Name a frame to place the fruit there.
    hold_timeout: 0.0  # Above 0, the arm moves only while `hold` is false and not silent.
    grip:
      service: suction                        # For suction: std_srvs/SetBool.
      switch: ""                              # Its vacuum switch, if any: std_msgs/Bool.
      action: gripper_controller/gripper_cmd  # Otherwise: (Parallel)GripperCommand,
      open_position: 0.04                     # with these commands.
      closed_position: 0.0
