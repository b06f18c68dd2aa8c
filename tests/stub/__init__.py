"""Just enough of Discord's gateway and REST API, on 127.0.0.1, to run the bot as a process."""
