"""Not shipped: benchmarks, training and the gallery."""
