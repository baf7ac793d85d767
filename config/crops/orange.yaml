# Sweet oranges. Sizes are in metres.
species: orange
min_diameter: 0.025
max_diameter: 0.13
typical_diameter: 0.075
diameter_spread: 0.012
elongation: 0.97
unripe_colors: [green]
ripe_colors: [orange]
turning_from: 0.3
ripe_from: 0.8  # A ripe orange may keep some green.
pick: ripe
detach: twist_and_pull
