"""What the pocket games have in common."""
