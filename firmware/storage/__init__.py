"""The data folder, whose records survive a power cut, damage and a full disk. It knows no feature."""
