"""The features put together: dispatch, the one error handler, and the scheduler."""
