"""The run's rules, with no database or clock."""
