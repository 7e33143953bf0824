"""One module for each command. Each has ``run(args)``, which returns the exit status."""
