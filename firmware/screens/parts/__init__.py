"""Screens that the others are built from: menus, pages, score boards and the speller."""
