"""The run's screens."""
