"""What every game says in the same way."""
