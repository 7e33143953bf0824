"""Every feature's records in one file, and putting them back."""
