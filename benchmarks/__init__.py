"""Speed, memory and endurance. Run one with `python -m benchmarks.NAME`."""
