import sys

from fruit_perception.cli.main import main

sys.exit(main())
