"""The table for real cards. It needs no server or database, so the terminal has it too."""
