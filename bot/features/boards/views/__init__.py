"""The replies of `top` and `stats`."""
