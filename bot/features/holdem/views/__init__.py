"""What Word Hold'em says and shows."""
