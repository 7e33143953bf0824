"""The one process that is on the network. It serves the phones, knows no game, and needs no saves."""
