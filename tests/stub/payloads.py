"""Discord's objects, with the fields that discord.py needs."""

BOT_ID = 900
JOINED = "2026-01-01T00:00:00+00:00"
EVERYDAY = str(1 << 6 | 1 << 10 | 1 << 11 | 1 << 15 | 1 << 16 | 1 << 38)
USE_EXTERNAL_APPS = 1 << 50
INSTALLS = {
    kind: {
        "oauth2_install_params": {"scopes": ["applications.commands", *more], "permissions": bits}
    }
    for kind, more, bits in (("0", ["bot"], EVERYDAY), ("1", [], "0"))
}


def server_id(number):
    """Return an id that falls on shard `number % shard_count`."""
    return (1000 * 12 + number) << 22


def channel_id(server, index=0):
    return server + 1 + index


def user(user_id):
    return {
        "id": str(user_id),
        "username": f"player{user_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def member(**extra):
    return {"roles": [], "joined_at": JOINED, "deaf": False, "mute": False, "flags": 0, **extra}


def application(flags, installs):
    return {
        "id": str(BOT_ID),
        "name": "Word Poker",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": flags,
        "integration_types_config": installs,
    }


def registered(command):
    """Return a command as Discord keeps it: with ids, and without the fields left at default."""

    def trimmed(part):
        options = list(map(trimmed, part.get("options", ())))
        return {name: value for name, value in (part | {"options": options}).items() if value}

    ids = dict.fromkeys(("id", "application_id", "version"), str(BOT_ID))
    ids["description"] = command.get("description", "")
    return {"default_member_permissions": None, "name_localizations": None} | trimmed(command) | ids


def channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": f"room-{channel_id % 100}", "position": 0}


def thread(thread_id, private=False, archived=False, joined=False, locked=False):
    server = thread_id >> 22 << 22
    return channel(thread_id) | {
        "type": 12 if private else 11,
        "guild_id": str(server),
        "parent_id": str(channel_id(server)),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 2,
        "thread_metadata": {
            "archived": archived,
            "locked": locked,
            "auto_archive_duration": 60,
            "archive_timestamp": JOINED,
        },
        **({"member": {"join_timestamp": JOINED, "flags": 0}} if joined else {}),
    }


def server(server_id, channels, roles):
    return {
        "id": str(server_id),
        "name": "Stub",
        "owner_id": "1",
        "member_count": 100,
        "roles": [
            {"id": str(server_id + 100 * index), "name": f"role {index}", "permissions": EVERYDAY}
            for index in range(roles)
        ],
        "channels": [channel(channel_id(server_id, index)) for index in range(channels)],
        "members": [member(user=user(BOT_ID))],
    }


def message(message_id, channel_id, author, content, **extra):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(author),
        "content": content,
        "timestamp": JOINED,
        "edited_timestamp": None,
        "tts": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "pinned": False,
        "type": 0,
        **extra,
    }


def interaction(interaction_id, kind, author, channel_id, data, installed, permissions):
    """Return an interaction in a server, which has the bot or only has a user who installed it."""
    server_id = channel_id >> 22 << 22
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "type": kind,
        "token": f"{interaction_id}-{'interaction-token-' * 3}",
        "version": 1,
        "data": data,
        "guild_id": str(server_id),
        "channel": channel(channel_id),
        "member": member(user=user(author), permissions=str(permissions)),
        "app_permissions": EVERYDAY,
        "authorizing_integration_owners": {"0": str(server_id)}
        if installed
        else {"1": str(author)},
        "context": 0,
        "attachment_size_limit": 10 << 20,
    }


def in_dm(interaction):
    """Return the same interaction, made in its author's DM with the bot."""
    author = interaction["member"]["user"]
    dm = {"id": interaction["channel"]["id"], "type": 1, "recipients": [author]}
    kept = {
        name: value for name, value in interaction.items() if name not in ("guild_id", "member")
    }
    return kept | {"user": author, "channel": dm, "context": 1}
