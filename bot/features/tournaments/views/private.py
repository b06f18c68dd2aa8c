"""What one player is told of a tournament."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time

from bot.features.tournaments.rules.entrant import Entrant
from bot.features.tournaments.rules.tournament import Phase, Tournament
from bot.features.tournaments.views import public, results
from bot.language.catalogue import Language
from bot.messaging.card import INFO
from bot.messaging.controls import Button
from bot.messaging.markup import Usage, bold, lines, masked, sentences, small_print, timestamp
from bot.messaging.prompts import confirmation
from bot.messaging.reply import Reply
from bot.play.match import Friendly, Match
from bot.servers.server import NOTICE_MINUTES, Server

WORDS_RECALLED = 5


def when_scores_come(say: Language, tournament: Tournament) -> str | None:
    is_open = tournament.phase is Phase.RACK
    return say("The scores come when everyone is in, or time is up.") if is_open else None


def entered(say: Language, match: Match[Tournament]) -> Reply:
    tournament = match.game
    if tournament.phase is Phase.LOBBY:
        return Reply(say("You're in. The first rack will appear in this channel."), private=True)
    if tournament.phase is Phase.PAUSE:
        text = say("You're in. The next rack comes {when}.", when=timestamp(tournament.closes_at))
        return Reply(text, private=True)
    return Reply(say("You're in, and a rack is open."), (public.play(say, match),), private=True)


def under_way(say: Language) -> Reply:
    return Reply(say("The tournament is under way."), private=True, confirms=True)


def left(say: Language, match: Match[Tournament]) -> Reply:
    text = sentences(
        say("You've left the tournament."),
        say("Your points stand, and **Play** brings you back.")
        if match.is_open and match.game.has_begun
        else None,
    )
    return Reply(text, private=True)


def already_open(say: Language, usage: Usage, current: Reply, asked: bool) -> Reply:
    lead = sentences(
        say("This channel already has a tournament."),
        say("Its host or a manager can stop it with {end}.", end=usage(say, "tournament end"))
        if asked
        else None,
    )
    return replace(current, text=lines(lead, current.text))


def standing(say: Language, match: Match[Tournament], player_id: int, may_end: bool) -> Reply:
    tournament, own = match.game, match.game.entrant(player_id)
    if match.friendly is Friendly.VOIDED:
        return Reply(say("A moderator has voided this tournament."), private=True)
    if tournament.phase is Phase.CANCELLED:
        return Reply(public.without_result(say, tournament), private=True)
    buttons = []
    if tournament.is_open:
        if own and own.present:
            buttons.append(Button(say("Drop out"), f"drop:{match.id}"))
        elif tournament.phase is not Phase.RACK:
            buttons.append(Button(say("Join"), f"rack:{match.id}", primary=True))
        if tournament.phase is Phase.RACK:
            buttons.insert(0, public.play(say, match))
        if may_end:
            buttons.append(Button(say("End tournament"), f"halt:{match.id}"))
    return Reply(_place(say, match, own), tuple(buttons), card=INFO, private=True)


def confirm_end(say: Language, match: Match[Tournament]) -> Reply:
    tournament = match.game
    question = sentences(
        say.plural(
            "End the tournament, for its {count} player?",
            "End the tournament, for all {count} players?",
            tournament.player_count,
        ),
        _what_ending_does(say, tournament),
    )
    return confirmation(say, question, say("End it"), f"halt-now:{match.id}")


def _what_ending_does(say: Language, tournament: Tournament) -> str | None:
    if tournament.is_half_played:
        return say("The standings so far are final, and only the others can earn season points.")
    if tournament.scored:
        return say("The standings so far are final, and earn no season points.")
    return None


def was_ended(say: Language) -> Reply:
    return Reply(say("You've ended the tournament."), private=True, confirms=True)


def reminded(say: Language, usage: Usage, server: Server, pinged: bool, now: datetime) -> Reply:
    weekly = server.weekly
    text = lines(
        say(
            "I'll mention you {minutes} minutes before each weekly tournament here.",
            minutes=NOTICE_MINUTES,
        ),
        say("The next is {when}.", when=timestamp(server.next_at(weekly.at, now, weekly.weekday)))
        if weekly
        else say(
            "There is none yet. A manager can set one with {settings}.",
            settings=usage(say, "settings tournament friday 20:00"),
        ),
        None
        if pinged
        else say("Your pings are off, so first send {on}.", on=usage(say, "preferences pings on")),
    )
    return Reply(text, (Button(say("Stop reminding me"), "remind:off"),), private=True)


def not_reminded(say: Language) -> Reply:
    return Reply(say("I won't remind you of the weekly tournament here."), private=True)


def read_as(say: Language, at: time, zone: str) -> str:
    return say(
        "That is {time} in this server's time zone, `{zone}`.", time=f"{at:%H:%M}", zone=zone
    )


def terms_left_out(say: Language, action: str) -> str:
    return say("I took that as `{action}`, and left out the rest.", action=say.typed(action))


def record_line(say: Language, places: Sequence[int]) -> str | None:
    if not places:
        return None
    if wins := places.count(1):
        return say("🏆 Tournaments: won {wins} of {played}", wins=wins, played=len(places))
    return say(
        "Tournaments: {played} played, {place} at best",
        played=len(places),
        place=say.ordinal(min(places)),
    )


def _place(say: Language, match: Match[Tournament], entrant: Entrant | None) -> str:
    if entrant is None or entrant.place is None:
        return say("You have no place in this tournament: that takes a word.")
    lead = results.points(say, match.game.leading_total)
    place = say(
        "You are {place} of {field}, with {points}.",
        place=bold(say.ordinal(entrant.place)),
        field=match.game.placed_count,
        points=results.points(say, entrant.total),
    )
    return lines(
        place + results.movement(entrant),
        *(
            say(
                "Rack {number}: {word}, {score}",
                number=each.number,
                word=bold(masked(each.word, match.language)),
                score=each.score,
            )
            for each in entrant.words[-WORDS_RECALLED:]
        ),
        small_print(say("The leader has {points}.", points=lead)) if entrant.place != 1 else None,
    )
