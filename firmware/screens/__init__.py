"""The screens. Each turns presses into moves or choices, and says where to go next."""
