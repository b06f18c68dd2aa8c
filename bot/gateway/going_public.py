"""How near the app is to Discord's intent review and to verification, and what each would need."""

from typing import NamedTuple

import discord

from bot.hosting.settings import Settings

REVIEWED_FROM = 10_000
"""How many people can see an app before Discord reviews its Message Content intent."""
VERIFIED_FROM = 100
"""How many servers an app can join until it is verified."""
NEAR = 0.75

_MOST_SERVERS = 200  # One request's worth.
_GUIDE = "See docs/going-public.md."


class AppSize(NamedTuple):
    """An app with how many servers it is in, and their members."""

    app: discord.AppInfo
    is_verified: bool
    servers: int
    members: int
    """Discord counts each person once, so its own figure may be lower."""

    @property
    def review_is_near(self) -> bool:
        """Discord sets the "limited" flag on an app that has the intent without a review."""
        unreviewed = self.app.flags.gateway_message_content_limited
        return unreviewed and self.members >= NEAR * REVIEWED_FROM

    @property
    def verification_is_near(self) -> bool:
        return not self.is_verified and self.servers >= NEAR * VERIFIED_FROM

    def review(self) -> str:
        if self.app.flags.gateway_message_content:
            return "Message Content was granted, and must be applied for again each year"
        if not self.app.flags.gateway_message_content_limited:
            return "none is needed while Message Content is off"
        counted = (
            f"{self.members:,} members, and Discord reviews Message Content from {REVIEWED_FROM:,}"
        )
        if not self.review_is_near:
            return counted
        return (
            f"{counted}. Apply within 90 days of Discord's notice, or typed commands and hunt "
            f"words will need a mention of the bot. {_lacking(self._lacks_for_review)}{_GUIDE}"
        )

    def verification(self, settings: Settings) -> str:
        if self.is_verified:
            return "the app is verified"
        counted = f"{self.servers:,} server(s), and an unverified app stops at {VERIFIED_FROM}"
        if not self.verification_is_near:
            return counted
        lacks = self._lacks_for_review
        lacks += ["a Terms of Service URL in the portal"] * (not self.app.terms_of_service_url)
        lacks += ["a team that owns the app"] * (self.app.team is None)
        links = zip(("SUPPORT_URL", "PRIVACY_URL", "TERMS_URL"), settings.links, strict=True)
        lacks += [name for name, link in links if link is None]
        return f"{counted}. Apply under App Verification in the portal. {_lacking(lacks)}{_GUIDE}"

    @property
    def _lacks_for_review(self) -> list[str]:
        return ["a Privacy Policy URL in the portal"] * (not self.app.privacy_policy_url)


async def size_of(client: discord.Client) -> AppSize:
    assert client.application
    assert client.user
    servers = [each async for each in client.fetch_guilds(limit=_MOST_SERVERS, with_counts=True)]
    return AppSize(
        client.application,
        client.user.public_flags.verified_bot,
        max(len(servers), client.application.approximate_guild_count),
        sum(each.approximate_member_count or 0 for each in servers),
    )


def _lacking(things: list[str]) -> str:
    return f"Missing: {', '.join(things)}. " if things else ""
