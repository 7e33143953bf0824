"""House rules on the device: the editor, sharing and the referee."""
