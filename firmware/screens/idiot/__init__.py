"""The screens of Idiot."""
