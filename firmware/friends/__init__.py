"""Playing on friends' phones, and using a phone as the keyboard. The network itself is the relay's."""
