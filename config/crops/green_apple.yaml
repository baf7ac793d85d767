# Green cultivars, whose colour says nothing of ripeness.
extends: apple
reddens: false
pick: large
pick_diameter: 0.06
