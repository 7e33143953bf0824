"""The pictures and words of Idiot."""
