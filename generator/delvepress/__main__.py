from delvepress.cli import main

main()
