"""The kiosk: the demo, a visit, and the operator's lock."""
