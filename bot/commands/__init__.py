"""One file per command: a request in, a reply out. `catalogue` names them all."""
