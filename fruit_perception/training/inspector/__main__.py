from fruit_perception.training.inspector.command import main

main()
