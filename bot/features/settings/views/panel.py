"""The settings panel: each option's value, with the menu or button that changes it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.language.catalogue import Language
from bot.messaging.card import INFO, Row
from bot.messaging.command import LANGUAGE
from bot.messaging.controls import Button, Form, Menu
from bot.messaging.markup import Usage, bold, capitalised, lines, small_print, timestamp
from bot.messaging.reply import Reply, in_language
from bot.servers.server import RECAP_TIME, Server
from bot.servers.views import channel_list, role_tag
from scoring.wording import later

_MOST_CHANNELS = 25
_EVERY = (
    *(later("Mondays"), later("Tuesdays"), later("Wednesdays"), later("Thursdays")),
    *(later("Fridays"), later("Saturdays"), later("Sundays")),
)


@dataclass(frozen=True)
class Panel:
    say: Language
    usage: Usage
    server: Server
    boards_allowed: bool
    games: Sequence[str]
    existing: Container[int]
    """The ids of the server's channels and champion's role. A menu cannot show a deleted one."""
    now: datetime

    def drawn(self, asker_id: int, lead: str) -> Reply:
        say, server = self.say, self.server
        languages = Menu(
            "set:language", say("Language"), options=LANGUAGE.labels, chosen=(server.language,)
        )
        zone = say("Time zone: `{zone}`", zone=server.time_zone)
        rows = (
            Row(say("Language: {language}", language=say.name_of(server.language)), languages),
            self._channels(),
            *([self._games()] if self.games else []),
            self._hunt(),
            self._recap(),
            self._role(),
            Row(lines(self._boards(), zone, self._weekly(), self._footnote())),
        )
        return Reply(lead, self._buttons(asker_id), card=INFO.with_rows(*rows), private=True)

    def _buttons(self, asker_id: int) -> tuple[Button, ...]:
        say = self.say
        if self.server.boards:
            boards = Button(say("Turn boards off"), "set:boards:off", row=2)
        else:
            boards = Button(say("Turn boards on"), "set:boards:on", row=2)
        return (
            Button(say("Words"), in_language("words:1", self.server.language)),
            Button(say("Time zone"), "set-form:timezone"),
            Button(say("Tournament"), "set-form:tournament", row=1),
            Button(say("Recap time"), "set-form:recap", row=1),
            *[boards] * self.boards_allowed,
            Button(say("Reset the boards"), f"reset:{asker_id}", row=2),
        )

    def _channels(self) -> Row:
        say, chosen = self.say, self.server.channels
        text = (
            say("Channels: {channels}", channels=channel_list(chosen))
            if chosen
            else say("Channels: all")
        )
        shown = self._existing(*chosen)[:_MOST_CHANNELS]
        pick = say("Pick channels")
        return Row(text, Menu("set:channels", pick, "channels", chosen=shown, most=_MOST_CHANNELS))

    def _games(self) -> Row:
        say, off = self.say, self.server.games_off
        labels = {game: capitalised(say.typed(game)) for game in self.games}
        on = tuple(game for game in self.games if game not in off)
        named = [label for game, label in labels.items() if game in off]
        text = say("Games off: {games}", games=", ".join(named)) if named else say("Games: all on")
        menu = Menu("set:games", say("Pick games"), options=labels, chosen=on, most=len(labels))
        return Row(text, menu)

    def _hunt(self) -> Row:
        say, channel_id = self.say, self.server.hunt_channel_id
        text = (
            say("Standing hunt: in {channel}", channel=channel_list([channel_id]))
            if channel_id
            else say("Standing hunt: off")
        )
        chosen = self._existing(channel_id)
        return Row(
            lines(text, self._if_off("hunt", channel_id) or self._if_elsewhere(channel_id)),
            Menu("set:hunt", say("Pick a channel"), "channels", chosen=chosen),
        )

    def _recap(self) -> Row:
        say, recap = self.say, self.server.recap_channel_id
        at = f"{self.server.recap_time:%H:%M}"
        if recap:
            text = say(
                "Daily recap: at {time} in {channel}", time=at, channel=channel_list([recap])
            )
        elif self.server.recap_time == RECAP_TIME:
            text = say("Daily recap: off")
        else:
            text = say("Daily recap: off until it has a channel, and then at {time}", time=at)
        return Row(
            lines(text, self._if_off("daily", recap)),
            Menu("set:recap", say("Pick a channel"), "channels", chosen=self._existing(recap)),
        )

    def _role(self) -> Row:
        say, role_id = self.say, self.server.role_id
        text = (
            say("Champion's role: {role}", role=role_tag(role_id))
            if role_id
            else say("Champion's role: none")
        )
        return Row(
            text, Menu("set:role", say("Pick a role"), "roles", chosen=self._existing(role_id))
        )

    def _boards(self) -> str:
        say = self.say
        if not self.boards_allowed:
            return say("Boards: off, by the bot's owner")
        return say("Boards: on") if self.server.boards else say("Boards: off")

    def _weekly(self) -> str:
        say, server = self.say, self.server
        if server.weekly is None:
            return say("Weekly tournament: off")
        weekday, at, channel_id = server.weekly
        when = say(
            "Weekly tournament: {days} at {time} in {channel}, next {when}",
            days=say(_EVERY[weekday]),
            time=f"{at:%H:%M}",
            channel=channel_list([channel_id]),
            when=timestamp(server.next_at(at, self.now, weekday)),
        )
        return lines(when, self._if_off("tournament", channel_id) or self._if_elsewhere(channel_id))

    def _if_off(self, game: str, channel_id: int | None) -> str | None:
        say, is_on = self.say, game in self.games and game not in self.server.games_off
        note = say("This waits until its game is switched on.")
        return small_print(note) if channel_id and not is_on else None

    def _if_elsewhere(self, channel_id: int | None) -> str | None:
        say, chosen = self.say, self.server.channels
        note = say("That isn't one of my channels, so my commands won't work there.")
        return small_print(note) if channel_id and chosen and channel_id not in chosen else None

    def _footnote(self) -> str:
        say = self.say
        unstored = small_print(say("Nothing is stored here, so they last until I restart."))
        return lines(
            small_print(
                say("{help} shows how to type them.", help=self.usage(say, "help settings"))
            ),
            None if self.boards_allowed else unstored,
        )

    def _existing(self, *ids: int | None) -> tuple[int, ...]:
        return tuple(each for each in ids if each and each in self.existing)


def title(say: Language, saved: bool) -> str:
    return bold(say("Settings saved") if saved else say("Settings"))


def form(say: Language, name: str) -> Reply:
    """Return an option's form, with the text to show instead if it is too late to open one."""
    if name == "timezone":
        # Translators: a form's label, of at most 45 characters.
        label = say("A city, a country, or both")
        asked = Form("set:timezone", say("Time zone"), label, "Europe/Paris", longest_answer=100)
    elif name == "recap":
        # Translators: a form's label, of at most 45 characters.
        label = say("A time, in this server's time zone")
        asked = Form("set:recap", say("Recap time"), label, "18:00", longest_answer=100)
    else:
        # Translators: a form's label, of at most 45 characters.
        label = say("A day and a time, or: off")
        where = say("It stays in its channel. A new one is held in this channel.")
        asked = Form(
            "set:tournament", say("Tournament"), label, say.typed("friday 20:00"), where, 100
        )
    return Reply(say("That took me too long. Press the button again."), form=asked, private=True)
