"""What each line typed into the terminal chat does, and how the bot's messages are shown."""

import re
import sys

import discord
import simcord
from rich.console import Console
from rich.text import Text

from bot.cli.chat.messages import buttons_of, text_of
from bot.cli.chat.room import Room
from bot.cli.terminal_text import spans
from bot.hosting.errors import WordPokerError
from scoring.wording import ENGLISH

GUIDE = """\
You are alice, in a pretend server with bob and the bot. Nothing here is kept.
  !poker woooo ggegg        send a message (@bob and @bot mention them)
  /poker hand word:upper    use a slash command
  :press Rules              press the newest button with that label
  :edit !poker apple happy  change your last message
  :as bob                   switch player
  :wait 60                  let so many seconds pass
  :help  :quit"""


class ChatError(WordPokerError):
    """A line that the chat itself cannot carry out."""


class Conversation:
    """The terminal chat's state: who is typing, their open form, and what has been printed."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._player = room.players["alice"]
        self._form: simcord.InteractionResult | None = None
        self._sent: dict[str, discord.Message] = {}
        self._shown: dict[int, str] = {}
        self._console = Console(highlight=False, soft_wrap=True)

    @property
    def prompt(self) -> str:
        return f"{self._player.name}{' (form)' if self._form else ''}> "

    async def enter(self, line: str) -> None:
        """Carry out one line and print the result. If a form is open, the line is its answer."""
        form, self._form = self._form, None
        verb, _, rest = line.partition(" ")
        if not line:
            return
        if verb == ":help":
            print(GUIDE)
        elif verb == ":as":
            self._player = self._player_called(rest)
            self._room.simulated.levels.pop(self._player, None)
        elif verb == ":wait":
            if not re.fullmatch(r"[0-9]{1,8}", rest.strip()):
                raise ChatError("Give a number of seconds, as in :wait 60")
            await self._room.wait(int(rest))
        elif verb == ":press":
            await self._press(rest.strip())
        elif verb == ":edit":
            await self._edit(rest.strip())
        elif re.fullmatch(r":[a-z]+", verb):
            raise ChatError(f"There is no {verb}. Use :press, :edit, :as, :wait, :help or :quit.")
        elif verb == "/poker":
            await self._slash(rest.strip())
        elif form and not line.startswith("!"):
            await self._player.submit_modal(form, {"answer": line})
        else:
            self._sent[self._player.name] = await self._player.send(self._room.channel, line)
            if self._room.channel.id in self._room.bot.app.runtime.channel_racks.by_channel:
                await self._room.wait(1)  # A cleared hunt waits a second for any earlier word.
            if not await self.show_updates():
                print("(No reply. The bot answers !poker and @bot.)", file=sys.stderr)
        await self._room.bot.app.scheduler.catch_up()
        await self.show_updates()
        await self._room.run_due_work()
        await self.show_updates()

    async def show_updates(self, lead: str = "") -> bool:
        """Print the bot's news, its reactions among it, and return whether there was any."""
        history = self._room.channel.history(viewer=self._player)
        updates = [each for each in history if self._shown.get(each.id, "") != _news_in(each)]
        for message in sorted(updates, key=lambda each: each.author.bot):
            print(lead, end="")
            if message.author.bot:
                await self._show(message)
            else:
                self._shown[message.id] = _news_in(message)
                print(_news_in(message), end="\n\n", flush=True)
        return bool(updates)

    def _player_called(self, name: str) -> simcord.MemberActor:
        player = self._room.players.get(name.strip().lstrip("@").lower())
        if player is None:
            raise ChatError(f"The players are {ENGLISH.all_of(list(self._room.players))}.")
        return player

    async def _edit(self, text: str) -> None:
        if not text or self._player.name not in self._sent:
            raise ChatError("Send a message first, then give its new text after :edit.")
        await self._player.edit(self._sent[self._player.name], self._room.with_tags(text))

    async def _press(self, label: str) -> None:
        await self._room.wait(1)  # Otherwise two piped presses would count as a double tap.
        for message in reversed(self._history()):
            for button in buttons_of(message):
                if label and (button.label or "").lower().startswith(label.lower()):
                    if button.url:
                        print(button.url, end="\n\n")
                        return
                    result = await self._player.click(message, custom_id=button.custom_id)
                    if form := result.modal:
                        self._form = result
                        *texts, field = form["components"]
                        print(f"{form['title']}: {field['label']}")
                        for text in texts:
                            self._print(text["content"])
                        print("(The next line is your answer.)\n")
                    return
        raise ChatError(f"{self._player.name} sees no button called {label!r}.")

    async def _slash(self, text: str) -> None:
        name, _, rest = text.partition(" ")
        unnamed, *pairs = re.split(r"(?:^|\s)([a-z_]+):", rest)
        command = self._room.bot.app.dispatcher.by_name.get(name)
        if command is None or unnamed.strip():
            raise ChatError("Name the command and its fields, as in /poker hand word:upper")
        kinds = {option.name: option.kind for option in command.options}
        fields = {
            field: self._value(kinds.get(field), value.strip())
            for field, value in zip(pairs[::2], pairs[1::2], strict=True)
        }
        await self._player.slash(self._room.channel, f"poker {command.name}", **fields)

    def _value(self, kind: str | None, text: str) -> object:
        match kind:
            case "person":
                return self._player_called(text)
            case "number" if text.isdecimal():
                return int(text)
            case "flag":
                return text.lower() in ("true", "yes", "on")
        return self._room.with_tags(text)

    def _history(self) -> list[discord.Message]:
        return [each for each in self._room.channel.history(viewer=self._player) if each.author.bot]

    def _print(self, markdown: str) -> None:
        self._console.print(
            Text.assemble(*spans(self._room.with_names(markdown), self._room.clock()))
        )

    async def _show(self, message: discord.Message) -> None:
        notes = ["edited"] if message.id in self._shown else []
        if message.flags.ephemeral:
            notes.append(f"only {self._player.name} sees this")
        self._shown[message.id] = text_of(message)
        if notes:
            self._console.print(Text(f"({', '.join(notes)})", "dim"))
        self._print(text_of(message))
        for file in message.attachments:
            if file.description:
                self._console.print(Text(f"(picture: {file.description})", "dim"))
            else:
                print((await file.read()).decode(errors="replace"))
        if buttons := buttons_of(message):
            self._console.print(Text(" ".join(f"[{each.label}]" for each in buttons), "green"))
        print(flush=True)


def _news_in(message: discord.Message) -> str:
    """Return a bot's text, a person's word with the bot's reaction, or else nothing."""
    if message.author.bot:
        return text_of(message)
    marks = " ".join(str(each.emoji) for each in message.reactions)
    return marks and f"{message.author.display_name}: {message.content} {marks}"
