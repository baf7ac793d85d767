# Table-top strawberries. Sizes are in metres.
species: strawberry
min_diameter: 0.008
max_diameter: 0.065
typical_diameter: 0.03
diameter_spread: 0.007
elongation: 1.2
density: 870
reddens: true
turning_from: 0.2
ripe_from: 0.85  # A ripe berry often keeps pale shoulders.
pick: ripe
detach: cut_stem
detach_uncut: lift_and_tilt  # A cup or fingers bend the stem until it snaps.
cut_offset: 0.015
