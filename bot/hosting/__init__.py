"""The process: its settings, logs, signals, clock and health page."""
