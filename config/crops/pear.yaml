# European pears, picked green. Sizes are in metres.
species: pear
min_diameter: 0.025
max_diameter: 0.115
typical_diameter: 0.065
diameter_spread: 0.01
elongation: 1.4
density: 770
reddens: false
pick: all
detach: lift_and_tilt
