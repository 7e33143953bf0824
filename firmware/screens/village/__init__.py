"""The screens of Village Idiot."""
