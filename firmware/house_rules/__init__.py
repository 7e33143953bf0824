"""The rule sets on the device, and their editor."""
