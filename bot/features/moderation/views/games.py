"""The paged lists of games to void or cancel, and the moderators' log."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.features.moderation.views.actions import name_of
from bot.language.catalogue import Language
from bot.messaging.card import INFO
from bot.messaging.controls import Button
from bot.messaging.markup import bold, display_name, lines, masked, small_print, timestamp
from bot.messaging.people import Person
from bot.messaging.prompts import confirmation
from bot.messaging.reply import Reply
from bot.play.moderation import NAMED, Played
from bot.servers.mod_log import Entry, ModAction
from bot.servers.views import channel_list
from scoring.wording import later

PAGE_SIZE = 5

_LISTED_NAMES = 3
_LISTED_WORDS = 5
_ACTIONS = {
    ModAction.BAR: later("{moderator} barred {player}"),
    ModAction.UNBAR: later("{moderator} unbarred {player}"),
    ModAction.RESET: later("{moderator} reset {player}"),
    ModAction.REVIEW: later("{moderator} reviewed {player}"),
    ModAction.VOID: later("{moderator} voided a game"),
    ModAction.CANCEL: later("{moderator} cancelled a game"),
    ModAction.RESET_ALL: later("{moderator} reset the server's boards"),
}


class Paging(NamedTuple):
    action: str
    player_id: int
    """The player whose games are listed, or 0 for everybody."""
    page: int
    asker_id: int

    @property
    def start(self) -> int:
        return (self.page - 1) * PAGE_SIZE

    @property
    def end(self) -> int:
        return self.start + PAGE_SIZE

    @property
    def button_id(self) -> str:
        return ":".join(map(str, ("mod", *self)))


def described(say: Language, game: Played, most: int = _LISTED_NAMES) -> str:
    """Return a game's kind and time, and then its result or, without one, its players."""
    where = timestamp(game.at) if game.at else channel_list([game.channel_id])
    if not game.finishes:
        return " · ".join(filter(None, (say(game.title), _names(say, game, most), where)))
    placed = [
        f"{say.ordinal(place)} {_name(say, player)} {_words(say, words, game.language)}".rstrip()
        for player, (place, words) in zip(game.players[:most], game.finishes, strict=False)
    ]
    if others := game.size - len(placed):
        placed.append(say.plural("{count} other", "{count} others", others))
    return lines(f"{say(game.title)} · {where}", small_print(" · ".join(placed)))


def _words(say: Language, words: Sequence[str], language: str) -> str:
    shown = [masked(word, language) for word in words[:_LISTED_WORDS]]
    return ", ".join(shown + ["…"] * (len(words) > _LISTED_WORDS))


def to_void(say: Language, games: Sequence[Played], paging: Paging) -> Reply:
    if not games:
        return _empty(say, say("There is no rated game of this month or last to void."), paging)
    return _choice(say, say("**Which game is to be voided?**"), games, paging)


def to_cancel(say: Language, games: Sequence[Played], paging: Paging) -> Reply:
    if not games:
        return _empty(say, say("There is no open game to cancel."), paging)
    return _choice(say, say("**Which game is to be cancelled?**"), games, paging)


def confirm_void(say: Language, game: Played, whom: int, asker_id: int) -> Reply:
    question = say(
        "This takes back the rating, records and season points that it gave or cost {names}. "
        "It can't be undone. Are you sure?",
        names=_names(say, game) or say("its players"),
    )
    return _confirmation(say, game, question, say("Void it"), Paging("void", whom, 1, asker_id))


def confirm_cancel(say: Language, game: Played, whom: int, asker_id: int) -> Reply:
    question = say(
        "This ends it for {names}, with no result. Are you sure?",
        names=_names(say, game) or say("its players"),
    )
    paging = Paging("cancel", whom, 1, asker_id)
    return _confirmation(say, game, question, say("End the game"), paging)


def was_voided(say: Language) -> str:
    return say("That game is void, and what it gave is taken back.")


def was_cancelled(say: Language) -> str:
    return say("That game is cancelled.")


def for_everybody(say: Language) -> str:
    return say("That list is for the whole server.")


def log(say: Language, entries: Sequence[tuple[Entry, Played | None]], paging: Paging) -> Reply:
    if not entries:
        return _empty(say, say("No moderator has done anything here yet."), paging)
    said = [bold(say("Moderators' log"))]
    for entry, game in entries[:PAGE_SIZE]:
        moderator, player = (name_of(say, each) for each in (entry.moderator, entry.player))
        action = say(_ACTIONS[entry.action], moderator=moderator, player=player)
        said.append(say.labelled(timestamp(entry.done_at), action))
        said += [small_print(described(say, game))] if game else []
    pages = _page_buttons(say, paging, more=len(entries) > PAGE_SIZE)
    return Reply(lines(*said), pages, card=INFO)


def _choice(say: Language, title: str, games: Sequence[Played], paging: Paging) -> Reply:
    numbered = list(enumerate(games[:PAGE_SIZE], paging.start + 1))
    whose = f"{paging.player_id}:{paging.asker_id}"
    buttons = [Button(str(n), f"mod-{paging.action}:{game.id}:{whose}") for n, game in numbered]
    text = lines(title, *(f"{bold(str(n))} {described(say, game)}" for n, game in numbered))
    pages = _page_buttons(say, paging, more=len(games) > PAGE_SIZE)
    return Reply(text, (*buttons, *pages), card=INFO)


def _empty(say: Language, text: str, paging: Paging) -> Reply:
    return Reply(text, _page_buttons(say, paging, more=False), card=INFO)


def _page_buttons(say: Language, paging: Paging, more: bool) -> tuple[Button, ...]:
    newer = Button(say("Newer"), paging._replace(page=paging.page - 1).button_id, row=1)
    older = Button(say("Older"), paging._replace(page=paging.page + 1).button_id, row=1)
    return (newer,) * (paging.page > 1) + (older,) * more


def _confirmation(say: Language, game: Played, question: str, label: str, back: Paging) -> Reply:
    doing = f"mod-{back.action}-now:{game.id}:{back.player_id}:{back.asker_id}"
    reply = confirmation(say, lines(described(say, game, NAMED), question), label, doing)
    return replace(
        reply, buttons=(reply.buttons[0], Button(say("Back"), back.button_id)), replaces=True
    )


def _names(say: Language, game: Played, most: int | None = None) -> str | None:
    names = [_name(say, each) for each in game.players[:most]]
    return say.some_of(names, game.size) if game.players else None


def _name(say: Language, player: Person) -> str:
    return display_name(say, player.name) if player.id or player.name else name_of(say, None)
