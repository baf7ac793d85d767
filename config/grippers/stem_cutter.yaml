# Slim jaws that hold a stem and cut it. The tool centre point is between the blades.
# Sizes are in metres.
kind: cutter
opening: 0.02
radius: 0.01
overhang: 0.005
tip_length: 0.06
body_radius: 0.02
length: 0.12
standoff: 0.06
approach_cone: 0.9
tolerance: 0.01
