"""Discord's objects, with the fields that discord.py needs."""

BOT_ID = 900
JOINED = "2026-01-01T00:00:00+00:00"
EVERYDAY = str(1 << 10 | 1 << 11 | 1 << 15 | 1 << 16 | 1 << 38)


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


def application(flags):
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
    }


def channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": f"room-{channel_id % 100}", "position": 0}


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


def interaction(interaction_id, kind, author, channel_id, data, installed):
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
        "member": member(user=user(author), permissions=EVERYDAY),
        "app_permissions": EVERYDAY,
        "authorizing_integration_owners": {"0": str(server_id)}
        if installed
        else {"1": str(author)},
        "context": 0,
        "attachment_size_limit": 10 << 20,
    }
