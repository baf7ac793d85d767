# Three fingers round a palm. The tool centre point is the middle of the fruit that they hold.
# Sizes are in metres.
kind: fingers
opening: 0.12
radius: 0.008
overhang: 0.01
tip_length: 0.06
body_radius: 0.04
length: 0.15
standoff: 0.12
approach_cone: 0.9
tolerance: 0.015
