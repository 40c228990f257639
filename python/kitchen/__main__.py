from kitchen.cli import main

main()
