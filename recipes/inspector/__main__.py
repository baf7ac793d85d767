from recipes.inspector.command import main

main()
