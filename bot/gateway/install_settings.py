"""Whether the app's Installation page is set up as the bot needs."""

import discord

from bot.gateway.permissions import NEEDED

_PAGE = "Open https://discord.com/developers/applications, choose your app, then Installation"
_TITLES = {"read_messages": "View Channels", "send_messages_in_threads": "Send Messages in Threads"}


def missing_install_types(app: discord.AppInfo) -> str | None:
    """Return the fix, if a kind of install that `/poker` is declared for is switched off."""
    kinds = {
        "Guild Install": app.guild_integration_config,
        "User Install": app.user_integration_config,
    }
    if missing := [name for name, config in kinds.items() if config is None]:
        names = " and ".join(missing)
        return f"/poker needs {names}. {_PAGE}, tick {names}, and save."
    return None


def missing_defaults(app: discord.AppInfo) -> str | None:
    """Return the fix, if Discord's own Add App button would install less than the bot needs."""
    server, user = (
        config.oauth2_install_params if config else None
        for config in (app.guild_integration_config, app.user_integration_config)
    )
    scopes = server.scopes if server else []
    granted = server.permissions if server else discord.Permissions.none()
    missing = [
        f"the scope {each}" for each in ("applications.commands", "bot") if each not in scopes
    ]
    if not granted.administrator:
        missing += [
            _TITLES.get(name, name.replace("_", " ").title())
            for name, lacking in NEEDED & ~granted
            if lacking
        ]
    fixes = [f"give Guild Install {', '.join(missing)}"] if missing else []
    if app.user_integration_config and not (user and "applications.commands" in user.scopes):
        fixes.append("give User Install the scope applications.commands")
    if not fixes:
        return None
    return (
        f"Add App would install too little. {_PAGE}. "
        f"Under Default Install Settings, {'; '.join(fixes)}."
    )
