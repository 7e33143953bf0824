"""What the device takes from the card's folder, and copies to it."""
