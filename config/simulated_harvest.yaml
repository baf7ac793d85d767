# The simulated cell, for `fruit-perception harvest` and simulated_harvest.launch.py.
# See docs/simulated_harvest.md. Lengths are in metres and angles in radians.

/**:
  ros__parameters:
    target_frame: base_link
    keep_out: ["0.12 0.21 0 0.42 0.51 0.6"]  # The bin.

planner:
  ros__parameters:
    group: arm
    tool_link: tool0
    tcp: {z: 0.15}
    execute: true
    camera_frame: camera_optical_frame
    drop: {frame: base_link, x: 0.24, y: 0.36, z: 0.74, pitch: -0.8}
    grip: {switch: holds_fruit}
