"""What a round says and shows."""
