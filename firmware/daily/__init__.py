"""A puzzle and a deal for each day, and the streak of days."""
