"""The pictures and words of Village Idiot."""
