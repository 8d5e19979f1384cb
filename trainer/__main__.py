from trainer.faces.cli import main

main()
