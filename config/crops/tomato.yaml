# Round red tomatoes, from cherry to beefsteak, picked one by one. Sizes are in metres.
species: tomato
min_diameter: 0.012
max_diameter: 0.13
typical_diameter: 0.055
diameter_spread: 0.02
elongation: 0.92
density: 1020
unripe_colors: [green]
ripe_colors: [red]
turning_from: 0.25
ripe_from: 0.8
pick: ripe
detach: lift_and_tilt  # The stalk breaks at its joint.
