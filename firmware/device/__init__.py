"""The Pi around the game: its boards, the installer, the doctor, and talking to systemd."""
