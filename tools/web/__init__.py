"""Builds the browser's version into a folder that any web host can serve. Run: python -m tools.web [FOLDER]"""
