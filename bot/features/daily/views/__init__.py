"""What the daily says."""
