"""Facts about a move: advice, the review and the referee's verdicts. Values, not sentences. Internal."""
