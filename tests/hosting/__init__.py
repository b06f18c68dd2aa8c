"""The real bot as a separate process, over real sockets."""
