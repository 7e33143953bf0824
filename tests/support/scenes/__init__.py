"""The stops of the tour in ``screens.py``, for each part of the product."""
