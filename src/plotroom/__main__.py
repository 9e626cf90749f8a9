from plotroom.cli import main

main()
