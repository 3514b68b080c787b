from papan.cli import main

main()
