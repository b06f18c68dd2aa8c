"""The stub's REST API, with what simcord lacks: nonces, rate limits and faults on the wire."""

import json
import re
import time
from collections import Counter, defaultdict
from dataclasses import dataclass

from aiohttp import web

from tests.stub import payloads

LAYOUT = 1 << 15


@dataclass(eq=False)
class Post:
    """A message or a form from the bot."""

    id: int
    channel_id: int
    body: dict
    answers: int | None = None

    @property
    def text(self):
        return text_in(self.body)

    @property
    def file(self):
        return self.body.get("file")

    @property
    def form_id(self):
        return self.body["custom_id"]

    @property
    def private(self):
        return bool(self.body.get("flags", 0) & 64)

    @property
    def buttons(self):
        buttons = (each for each in _components_in(self.body) if each["type"] == 2)
        return {each["label"]: each["custom_id"] for each in buttons if not each.get("disabled")}


def text_in(body):
    """Return a message's text or a form's, whose label holds the rack."""
    shown = (each for each in _components_in(body) if each["type"] in (10, 18))
    return body.get("content") or "\n".join(each.get("content") or each["label"] for each in shown)


def _components_in(parent):
    for each in parent.get("components") or filter(None, [parent.get("component")]):
        yield each
        yield from _components_in(each)


def _edit_post(post, body):
    """Flags are only ever added, and a layout cannot have content."""
    flags = post.body.get("flags", 0) | body.get("flags", 0)
    post.body |= body | {"flags": flags}
    assert not (flags & LAYOUT and post.body.get("content")), "Discord would refuse this edit"


def respond(body, status=200, headers=None):
    # discord.py wants this content type to the letter, without a charset.
    headers = {"Content-Type": "application/json", "Via": "stub", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def cloudflare_limit(seconds):
    return web.Response(text="<html>1015</html>", status=429, headers={"Retry-After": str(seconds)})


def _limit_headers(limit, remaining, seconds):
    return {
        "X-Ratelimit-Limit": str(limit),
        "X-Ratelimit-Remaining": str(remaining),
        "X-Ratelimit-Reset-After": f"{seconds:.3f}",
    }


class Rest:
    def __init__(self, stub):
        self.stub = stub
        self.commands = []
        self.requests = []
        """The method, path, query and body of each request."""
        self.refusals = {}
        """By method and the end of a path, the responses that the next requests there get."""
        self.archived = set()
        """Threads that exist, though the gateway does not list them."""
        self.drops_repeats = True
        self.nonces = {}
        self.callbacks = {}
        """The type of each interaction's first response."""
        self.originals = {}
        self.attempts = Counter()
        """How often the bot has tried to post in each channel."""
        self.limits = {}
        """For a rate-limited channel: how many messages, in how many seconds."""
        self.faults = []
        """For the next messages: a status, "drop", "drop after" or what awaits one."""
        self.edit_faults, self.reaction_faults = [], []
        self.reactions = []
        """The id of each message that has been reacted to."""
        self.reactions_apart = 0
        """The seconds that Discord asks for between two reactions. It is about a quarter."""
        self._windows = defaultdict(lambda: (0.0, 0))
        self._routes = [
            ("POST", r"/channels/(\d+)/messages", self._create),
            ("POST", r"/interactions/(\d+)/[^/]+/callback", self._callback),
            ("PATCH", r"/channels/\d+/messages/(\d+)", self._edit),
            ("DELETE", r"/channels/\d+/messages/(\d+)", self._delete),
            ("POST", r"/webhooks/\d+/(\d+)-[^/]+", self._follow_up),
            ("PATCH", r"/webhooks/\d+/(\d+)-[^/]+/messages/@original", self._edit_original),
            ("PATCH", r"/webhooks/\d+/[^/]+/messages/(\d+)", self._edit),
            ("DELETE", r"/webhooks/\d+/(\d+)-[^/]+/messages/@original", self._delete_original),
            ("PUT", r"/channels/\d+/messages/(\d+)/reactions/[^/]+/@me", self._react),
            ("PUT", r"/applications/(\d+)/commands", self._register),
        ]

    async def handle(self, request):
        path = request.path.removeprefix("/api/v10")
        try:
            body, file = await _body_of(request)
        except ConnectionError:  # The bot was killed in mid-request.
            return respond({})
        self.requests.append(
            (
                request.method,
                path,
                set(request.query),
                dict(body) if isinstance(body, dict) else body,
            )
        )
        for (method, ending), responses in self.refusals.items():
            if responses and method == request.method and path.endswith(ending):
                self.stub.changed()
                return responses.pop(0)
        if request.method == "GET":
            return await self._look_up(request, path)
        if file:
            body["file"] = file
        faults = {"POST": self.faults, "PATCH": self.edit_faults, "PUT": self.reaction_faults}.get(
            request.method
        )
        fault = faults.pop(0) if faults else None
        if fault:
            self.stub.changed()
        if callable(fault):
            fault = await fault()
        if fault in (403, 404, 429, 500, 503):
            return respond({"message": "fault", "retry_after": 0.05}, fault)
        if fault == "drop":
            request.transport.abort()
            return respond({})
        for method, pattern, route in self._routes:
            if method == request.method and (found := re.fullmatch(pattern, path)):
                response = route(int(found[1]), body)
                if fault == "drop after":
                    request.transport.abort()
                self.stub.changed()
                return response
        return respond({"message": "Unknown route"}, 404)

    async def _look_up(self, request, path):
        if found := re.fullmatch(r"/webhooks/\d+/(\d+)-[^/]+/messages/@original", path):
            return respond(as_message(self.originals[int(found[1])]))
        if found := re.fullmatch(r"/channels/(\d+)", path):
            if int(found[1]) in self.archived:
                return respond(payloads.thread(int(found[1]), archived=True))
            return respond({"message": "Unknown Channel", "code": 10003}, 404)
        if found := re.fullmatch(r"/channels/(\d+)/messages", path):
            after, here = int(request.query["after"]), int(found[1])
            posts = [p for p in self.stub.posts.values() if p.channel_id == here and p.id > after]
            return respond([as_message(post) for post in posts if not post.private][99::-1])
        if path.endswith("/commands"):
            return respond(self.commands)
        await self.stub.on_login()
        if request.headers.get("Authorization") != f"Bot {self.stub.token}":
            return respond({"message": "401: Unauthorized"}, 401)
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        gateway = {"url": self.stub.gateway_url, "shards": 1, "session_start_limit": limit}
        known = {
            "/users/@me": payloads.user(payloads.BOT_ID),
            "/oauth2/applications/@me": payloads.application(self.stub.flags, self.stub.installs),
            "/gateway/bot": gateway,
            "/users/@me/guilds": [
                {"id": str(each), "name": "A server", "approximate_member_count": self.stub.members}
                for each in self.stub.servers
            ],
        }
        return respond(known[path])

    def _register(self, _, body):
        if "1" not in self.stub.installs:
            return respond({"message": "Invalid Form Body", "code": 50035}, 400)
        self.commands = list(map(payloads.registered, body))
        return respond(self.commands)

    def count(self, method, ending):
        return sum(m == method and path.endswith(ending) for m, path, *_ in self.requests)

    def _delete(self, message_id, _):
        del self.stub.posts[message_id]
        return web.Response(status=204)

    def _react(self, message_id, _):
        self.reactions.append(message_id)
        self.stub.answered(message_id, None)
        limit = _limit_headers(1, 0, self.reactions_apart) if self.reactions_apart else {}
        return web.Response(status=204, headers={"Via": "stub", **limit})

    def _create(self, channel_id, body):
        self.attempts[channel_id] += 1
        limit, seconds = self.limits.get(channel_id, (1_000_000, 1))
        now = time.monotonic()
        ends, used = self._windows[channel_id]
        if now >= ends:
            ends, used = now + seconds, 0
        if used >= limit:
            return respond({"message": "rate limited", "retry_after": ends - now}, 429)
        self._windows[channel_id] = (ends, used + 1)
        nonce = body.get("nonce", "")
        if len(nonce) > 25:
            return respond({"message": "Invalid Form Body", "code": 50035}, 400)
        post = self.nonces.get(nonce) if body.get("enforce_nonce") and self.drops_repeats else None
        if post is None:
            answers = int(body.get("message_reference", {}).get("message_id", 0)) or None
            post = self.nonces[nonce] = self.stub.publish(channel_id, body, answers)
        return respond(
            as_message(post), headers=_limit_headers(limit, limit - used - 1, ends - now)
        )

    def _edit(self, message_id, body):
        post = self.stub.posts.get(message_id)
        if post is None:
            return respond({"message": "Unknown Message", "code": 10008}, 404)
        _edit_post(post, body)
        return respond(as_message(post), headers=_limit_headers(1000, 999, 1))

    def _callback(self, interaction_id, body):
        if interaction_id in self.callbacks:
            return respond({"message": "Already acknowledged", "code": 40060}, 400)
        kind = self.callbacks[interaction_id] = body["type"]
        channel_id = self.stub.interactions[interaction_id]
        answers = None if kind in (5, 6) else interaction_id  # These two only defer.
        data = body.get("data", {}) | {"file": body.get("file")}
        if kind == 6:  # If the test named no message, the pressed one is taken to be private.
            unnamed = Post(interaction_id, channel_id, {"flags": 64})
            post = self.stub.pressed.get(interaction_id, unnamed)
        elif kind == 7 and (post := self.stub.pressed.get(interaction_id)):
            _edit_post(post, data)
            self.stub.answered(answers, post)
        else:
            post = self.stub.publish(channel_id, data, answers)
        self.originals[interaction_id] = post
        interaction = {"id": str(interaction_id), "type": 3, "response_message_id": str(post.id)}
        return respond({"interaction": interaction})

    def _follow_up(self, interaction_id, body):
        channel_id = self.stub.interactions[interaction_id]
        return respond(as_message(self.stub.publish(channel_id, body, interaction_id)))

    def _edit_original(self, interaction_id, body):
        post = self.originals[interaction_id]
        if post.id not in self.stub.posts and post.id != interaction_id:
            return respond({"message": "Unknown Message", "code": 10008}, 404)
        _edit_post(self.stub.posts.setdefault(post.id, post), body)
        if post.text != "…":
            self.stub.answered(interaction_id, post)
        return respond(as_message(post))

    def _delete_original(self, interaction_id, _):
        del self.stub.posts[self.originals[interaction_id].id]
        return web.Response(status=204)


def as_message(post):
    return payloads.message(
        post.id,
        post.channel_id,
        payloads.BOT_ID,
        post.body.get("content") or "",
        flags=post.body.get("flags", 0),
        components=post.body.get("components", []),
        attachments=[
            {"size": 1, "url": "", "proxy_url": ""} | each
            for each in post.body.get("attachments", [])
            if not post.body.get("flags", 0) & LAYOUT  # A layout's files are not listed.
        ],
    )


async def _body_of(request):
    if request.content_type == "multipart/form-data":
        # Not `request.post`, whose temporary files would take a benchmark's CPU from the bot.
        whole = await request.read()
        _, *parts, _ = (b"\r\n" + whole).split(b"\r\n" + whole[: whole.index(b"\r\n")])
        payload, file = (part.partition(b"\r\n\r\n")[2] for part in parts)
        return json.loads(payload), file
    return await request.json() if request.can_read_body else {}, None
