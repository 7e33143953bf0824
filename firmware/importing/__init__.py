"""Taking in the scores that people already have: ours, a spreadsheet's or those of BG Stats."""
