"""`!poker settings`: a server's options, for those who manage it."""
