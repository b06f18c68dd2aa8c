"""One thing that somebody asked for, however it came in."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from bot.language.catalogue import DEFAULT, Language, language
from bot.language.vocabulary import Vocabulary, vocabulary
from bot.messaging.markup import Usage
from bot.messaging.people import Person, Place
from bot.messaging.reply import Receipt

if TYPE_CHECKING:  # The terminal's judge must not load SQLAlchemy.
    from bot.messaging.outbox import Item

TIME_TO_ANSWER = timedelta(seconds=3)
"""Past this, Discord tells the person that their press failed."""
TOKEN_LIFE = timedelta(minutes=14)
"""How long an interaction can edit its answer. Discord gives 15 minutes: one is kept in hand."""

_ENGLISH = language()

Sequel = Callable[[Receipt], Awaitable[None]]


@dataclass(slots=True)
class Request:
    """A command, a press or a form, with its author, its place and its languages."""

    id: int
    """The id of the message or interaction. Changes are keyed by it, so a repeat does nothing."""
    author: Person
    place: Place
    sent_at: datetime
    """When Discord took the request. A move is timed by this, however late it reaches the bot."""
    usage: Usage
    say: Language = _ENGLISH
    """The language of the expected reply: `say_publicly` or `say_privately`."""
    say_publicly: Language = _ENGLISH
    """The language of what the channel sees."""
    say_privately: Language = _ENGLISH
    """The language of what the author alone sees."""
    language: str = DEFAULT
    """The language of the words played, and of any game that the request opens."""
    typed_in: str = DEFAULT
    """The language that a command's arguments are typed in."""
    locale: str | None = None
    """The author's locale in Discord. A typed message does not carry one."""
    mentions: tuple[Person, ...] = ()
    can_manage: Callable[[], bool] = bool
    """Returns whether the author has Manage Server. Only some commands pay to work that out."""
    can_be_private: bool = False
    is_typed: bool = False
    """Whether the request is a message, and not an interaction."""
    can_react: bool = False
    """Whether the request is a message to which the bot may add a reaction."""
    on_private: bool = False
    """Whether the button that was pressed is on a message that only the author sees."""
    on_public: bool = False
    """Whether that message is one that other people see. In a DM, it is neither."""
    in_spoilers: bool = False
    """Whether words to judge were typed in spoiler marks, so that the reply must hide them too."""
    answer: str = ""
    """What was typed into a form, or chosen from a menu."""
    shuffles: int = 0
    """How often the rack that the author is looking at has been shuffled."""
    notes: list[str] = field(default_factory=list)
    """How the request was read, where that may surprise. They go under the reply."""
    shown_game_id: int | None = None
    """The game whose live message the reply is, so that the game needs no edit of its own."""
    queued_edit: "tuple[int, Item] | None" = None
    """The version that the author's move gave a game, and the edit that it put in the outbox."""
    sequels: list[Sequel] = field(default_factory=list)

    @property
    def vocabulary(self) -> Vocabulary:
        return vocabulary(self.typed_in)

    @property
    def in_place(self) -> Language:
        """The language for a reply that takes the place of the message that was pressed."""
        return self.say_privately if self.on_private else self.say_publicly

    def afterwards(self, sequel: Sequel) -> None:
        """Have something run once the reply has been sent, or has failed to be."""
        self.sequels.append(sequel)
