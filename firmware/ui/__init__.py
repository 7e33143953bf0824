"""What every screen is made of: where a key leads, menus, pages and the speller. It knows no feature."""
