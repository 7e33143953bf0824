"""The screens of the letterbox: the folder on the card that a laptop can see."""
