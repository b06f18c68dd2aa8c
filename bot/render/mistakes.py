"""What the bot says when a request cannot work: what happened, then what to do next."""

from bot import errors
from bot.games import mistakes as moves
from bot.render.options import channel_list
from bot.render.reply import Button, Reply
from bot.render.spelling import bad_word, quoted
from bot.render.text import Usage, opening, timestamp
from scoring import BadWord
from scoring.cards.errors import BadCards, UnknownCard, UnknownWild
from scoring.explain import listing
from scoring.words.rack import MissingTiles, NotInDictionary

UNPLAYABLE = (BadWord, MissingTiles, NotInDictionary)
"""The reasons that a word is refused."""
REFUSALS = (errors.Mistake, BadCards, *UNPLAYABLE)

_SMALL_NUMBERS = ("none", "one", "two", "three", "four", "five")

# Mistakes that carry no facts. {0} is what opens a command, such as `!poker`.
_PLAIN: dict[type[Exception], str] = {
    errors.UnknownButton: "I don't know that button. `{0} help` lists what I can do.",
    errors.NeedsServer: "That belongs to a server, so ask in one that I've been added to.",
    errors.NeedsManager: "That needs the Manage Server permission. Ask someone who has it.",
    errors.BoardsOff: "The boards are off here. You can still play, unrated: `{0} duel`.",
    errors.NotYourButton: "That button belongs to whoever asked. Send the command to get your own.",
    errors.Busy: "I'm working out several of those already. Ask again in a few seconds.",
    moves.NoSuchRound: "I no longer have that round. Start another with `{0} duel`.",
    moves.RoundOver: "That round is over. Start another with `{0} duel`.",
    moves.NotYourRound: "That's for this round's players. Start your own with `{0} duel`.",
    moves.SeatsTaken: "Every seat in this round is spoken for. Start your own with `{0} duel`.",
    moves.SeatingClosed: "Seating has closed for this round. Start another with `{0} duel`.",
    moves.NotSeated: "Press **Play** on the offer first, to take a seat and see the rack.",
    moves.OutOfTime: "Your three minutes are up, so you have no word in this round.",
    moves.SeenTheRack: "You've seen the rack, so the round stands. Nobody backs out after that.",
    moves.NotTheHost: "Only the person who opened this round can do that.",
    moves.NotTheChallenged: "Only the person who was challenged can decline.",
    moves.TooFewWords: "A reveal needs two words. Try again once two people have played.",
    moves.ClocksRunning: "Somebody is still thinking. Try again once they're done.",
    moves.ChallengedSelf: "You can't duel yourself. Mention a friend, or play me: `{0} solo`.",
    moves.ChallengedBot: "Other bots don't play. Mention a person, or play me: `{0} solo`.",
    moves.ChallengedSeveral: "A duel is for two. For more, open a `{0} table`.",
    moves.NobodyElseHere: "It's just us here, so nobody could take a seat. Play me: `{0} solo`.",
    moves.PuzzleTurned: "That rack has closed, and today's is waiting.",
    moves.PuzzleFinished: "You've finished this rack, so that word doesn't count.",
    moves.NothingToShare: "You have no result for that rack. Try `{0} daily`.",
    errors.CannotPost: "I can't post in that channel. Let me send there, or pick another.",
}


def refusal_reply(error: Exception, usage: Usage) -> Reply:
    """Return a refusal, with the button that would clear the way if there is one."""
    blocked = isinstance(error, moves.TooManyOffers | moves.WaitingElsewhere) and error.withdrawable
    buttons = (Button("Withdraw the oldest", f"withdraw:{blocked}"),) if blocked else ()
    return Reply(refusal(error, usage), buttons, private=True)


def refusal(error: Exception, usage: Usage) -> str:
    """Return the reply to one of the `REFUSALS`."""
    match error:
        case BadWord():
            return bad_word(error, usage)
        case NotInDictionary(word):
            return f"{quoted(word)} isn't in my dictionary. Try another."
        case MissingTiles(word, letter, needed, held):
            needs = f"{_SMALL_NUMBERS[needed]} {letter}{'s' if needed > 1 else ''}"
            has = _SMALL_NUMBERS[held]
            return f"{quoted(word)} needs {needs} and the rack has {has}. Try another."
        case UnknownWild(text=text):
            return f"{quoted(text)} can't be wild. Use a rank, `one-eyed-jacks` or `suicide-king`."
        case UnknownCard(text=text):
            return (
                f"{quoted(text)} isn't a card. Write a rank and a suit, like `As`, `10h` or `K♦`."
            )
        case BadCards():
            return f"{opening(str(error))}."  # The library's own words, which quote nobody.
        case errors.OutOfRange(given, least, most, things, example):
            return f"I can take from {least} to {most} {things}, not {given}. Try {usage(example)}."
        case errors.UnknownCategory(typed):
            what = f"{quoted(typed)} isn't a kind of hand" if typed else "Name two kinds of hand"
            return f"{what}. Try {usage('why full house vs pair')}."
        case moves.AlreadyPlayed(word):
            return f"You've already played **{word}**, and it stands."
        case moves.SameHand(word):
            return f"That has the same letters as **{word}**, so it costs no try. Find another."
        case moves.TooManyOffers(limit, closes_at):
            return (
                f"You already have {_SMALL_NUMBERS[limit]} offers waiting. There's room again when "
                f"one is taken, or closes {timestamp(closes_at)}."
            )
        case moves.WaitingElsewhere(closes_at):
            return f"That challenge waits in another channel, and closes {timestamp(closes_at)}."
        case errors.NoCards(example):
            return f"Give me some cards, like {usage(example)}."
        case errors.TooLong(limit):
            return f"That's too long for me. Keep it under {limit} characters."
        case errors.TooManyWords(count, limit):
            return f"That's {count} words, and I take up to {limit}. Drop {count - limit}."
        case errors.NoWords():
            return f"Give me five-letter words to judge, like {usage.judging()}."
        case errors.UnknownCommand(typed, None):
            return f"I don't know {quoted(typed)}. {usage('help')} lists my commands."
        case errors.UnknownCommand(typed, str(suggestion)):
            return f"I don't know {quoted(typed)}. {did_you_mean(suggestion, usage)}"
        case errors.UnknownChoice(typed, choices):
            options = listing([f"`{choice}`" for choice in choices], "or")
            return (
                f"I don't know {quoted(typed)} here. Choose {options}."
                if typed
                else f"Add {options}."
            )
        case errors.TooFast(commands, seconds):
            return f"That's over {commands} commands in {seconds} seconds. Give me a moment."
        case errors.WrongChannel(allowed):
            return f"In this server I play in {channel_list(allowed)}. See you there!"
        case errors.NotAPerson(typed):
            return f"I can't tell who {quoted(typed)} is. Type @ and pick them from the list."
        case errors.NotAChannel(typed):
            what = f"{quoted(typed)} isn't a channel of this server" if typed else "Name a channel"
            return f"{what}. Type # and pick one from the list."
        case errors.UnknownTimeZone(typed, suggestion):
            what = f"I don't know the time zone {quoted(typed)}" if typed else "Name a time zone"
            return f"{what}. Try a region and city, like `{suggestion or 'Europe/Paris'}`."
    return _PLAIN[type(error)].format(usage.opening)


def did_you_mean(command: str, usage: Usage) -> str:
    return f"Did you mean {usage(command)}?"


def see_help(usage: Usage) -> str:
    return f"-# {usage('help')} shows what I can do."


def storage_trouble() -> str:
    return "I can't reach my database, so I couldn't confirm that. Try again in a moment."


def apology(reference: str) -> str:
    return f"Sorry, that went wrong on my side. Try again, or give my owner the code `{reference}`."
