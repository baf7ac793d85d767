# A bellows cup on a tube. The tool centre point is the middle of the cup's lip. Sizes are in metres.
kind: suction
opening: 0.13
radius: 0.02
overhang: 0.003
tip_length: 0.1
body_radius: 0.03
length: 0.15
standoff: 0.1
approach_cone: 0.9
tolerance: 0.015
