"""The first screen. It is the one place that knows every feature."""
