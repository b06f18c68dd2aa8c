"""Telling a 429 from other failures, in each of the forms that discord.py gives it."""

from datetime import timedelta

import discord

UNSTATED_WAIT = timedelta(minutes=5)


def wait_asked_by(error: BaseException | None) -> timedelta | None:
    """Return how long a rate limit lasts, or None if the error is something else."""
    if isinstance(error, discord.GatewayNotFound):
        error = error.__cause__
    if isinstance(error, discord.RateLimited):
        return timedelta(seconds=error.retry_after)
    if isinstance(error, discord.HTTPException) and error.status == 429:
        # Cloudflare's, which is for a whole address and has no body that discord.py can read.
        seconds = error.response.headers.get("Retry-After", "")
        return timedelta(seconds=max(1, int(seconds))) if seconds.isdecimal() else UNSTATED_WAIT
    return None


def explained(wait: timedelta) -> str:
    return (
        f"Discord is rate-limiting logins (429) for {wait.total_seconds():,.0f} s. The token is "
        "not at fault: on shared hosting, another program at this address can cause it."
    )
