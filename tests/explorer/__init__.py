"""A seeded player who uses the whole product, and stops at the first thing that is wrong. Run: make explore"""
