"""A server's options, who may do what in it, and the shape of its boards."""
