"""Programs that the benchmark runs in a process of their own."""
