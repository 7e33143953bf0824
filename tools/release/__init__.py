"""Builds what people download. Run: make release"""
