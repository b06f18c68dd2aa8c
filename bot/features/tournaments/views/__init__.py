"""What a tournament says and shows."""
