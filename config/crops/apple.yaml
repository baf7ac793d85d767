# Red dessert apples. Sizes are in metres.
species: apple
min_diameter: 0.025
max_diameter: 0.125
typical_diameter: 0.075
diameter_spread: 0.01
elongation: 0.92
density: 880
reddens: true
turning_from: 0.3
ripe_from: 0.9
pick: ripe
detach: twist_and_pull
