"""The project file, `kbqa.yaml`: what a user knows of their data, laid over what kbqa induces from it."""
