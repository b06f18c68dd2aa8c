"""What help says and shows."""
