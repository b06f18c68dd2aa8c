"""What one player is told of a tournament."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time

from bot.features.tournaments.open_racks import open_rack
from bot.features.tournaments.rules.tournament import Stage, Tournament
from bot.features.tournaments.store import Scene, Standing
from bot.features.tournaments.views import public, results
from bot.language.catalogue import Language, language
from bot.matches import twists
from bot.messaging.markup import Usage, bold, lines, masked, sentences, small_print, timestamp
from bot.messaging.prompts import confirmation, enter_word, rack_line
from bot.messaging.reply import Button, Reply
from bot.servers.server import NOTICE_MINUTES, Server
from scoring import Hand
from scoring.explain import category_phrase


def rack(say: Language, tournament: Tournament, refusal: str | None = None) -> Reply:
    assert tournament.rack
    text = lines(
        refusal,
        twists.task(say, tournament.rack),
        rack_line(say, tournament.rack),
        twists.key_tile(say, tournament.rack),
        sentences(
            say("It must be in the dictionary, and your first accepted word is final."),
            say("Time is up {when}.", when=timestamp(tournament.closes_at)),
        ),
    )
    shown = open_rack(tournament)
    return Reply(text, (enter_word(say, shown.button_id),), private=True, shows_rack=shown)


def locked_in(say: Language, tournament: Tournament, hand: Hand) -> Reply:
    text = lines(
        say(
            "{word} is locked in: {held}.",
            word=bold(hand.word),
            held=category_phrase(say, hand.category),
        ),
        say("The scores come when everyone is in, or time is up.")
        if tournament.stage is Stage.RACK
        else say("That closes the rack."),
    )
    return Reply(text, private=True, replaces=True, confirms=True)


def between_racks(say: Language, tournament: Tournament) -> Reply:
    text = say("You're in. The next rack comes {when}.", when=timestamp(tournament.closes_at))
    return Reply(text, private=True)


def entered(say: Language, tournament: Tournament) -> Reply:
    if tournament.stage is Stage.LOBBY:
        return Reply(say("You're in. The first rack will appear in this channel."), private=True)
    if tournament.stage is Stage.PAUSE:
        return between_racks(say, tournament)
    return Reply(say("You're in, and a rack is open."), (_play(say, tournament),), private=True)


def under_way(say: Language) -> Reply:
    return Reply(say("The tournament is under way."), private=True, confirms=True)


def left(say: Language, tournament: Tournament) -> Reply:
    text = sentences(
        say("You've left the tournament."),
        say("Your points stand, and **Play** brings you back.")
        if tournament.is_open and tournament.number
        else None,
    )
    return Reply(text, private=True)


def already_open(say: Language, usage: Usage, scene: Scene, asked: bool) -> Reply:
    reply = public.current(language(scene.tournament.language), scene)
    lead = sentences(
        say("This channel already has a tournament."),
        say("Its host or a manager can stop it with {end}.", end=usage("tournament end"))
        if asked
        else None,
    )
    return replace(reply, text=lines(lead, reply.text))


def standing(say: Language, tournament: Tournament, own: Standing | None, may_end: bool) -> Reply:
    if tournament.stage in (Stage.CANCELLED, Stage.VOIDED):
        return Reply(public.without_result(say, tournament), private=True)
    buttons = []
    if tournament.is_open:
        if own and not own.entrant.dropped:
            buttons.append(Button(say("Drop out"), f"drop:{tournament.id}"))
        elif tournament.stage is not Stage.RACK:
            buttons.append(Button(say("Join"), f"rack:{tournament.id}", primary=True))
        if tournament.stage is Stage.RACK:
            buttons.insert(0, _play(say, tournament))
        if may_end:
            buttons.append(Button(say("End tournament"), f"halt:{tournament.id}"))
    return Reply(_place(say, own, tournament.language), tuple(buttons), private=True)


def confirm_end(say: Language, scene: Scene) -> Reply:
    tournament = scene.tournament
    question = sentences(
        say.plural(
            "End the tournament, for its {count} player?",
            "End the tournament, for all {count} players?",
            len(scene.entrants),
        ),
        _what_ending_does(say, tournament),
    )
    return confirmation(say, question, say("End it"), f"halt-now:{tournament.id}")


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
            settings=usage("settings tournament friday 20:00"),
        ),
        None
        if pinged
        else say("Your pings are off, so first send {on}.", on=usage("preferences pings on")),
    )
    return Reply(text, (Button(say("Stop reminding me"), "remind:off"),), private=True)


def not_reminded(say: Language) -> Reply:
    return Reply(say("I won't remind you of the weekly tournament here."), private=True)


def read_as(say: Language, at: time, zone: str) -> str:
    return say(
        "That is {time} in this server's time zone, `{zone}`.", time=f"{at:%H:%M}", zone=zone
    )


def terms_left_out(say: Language, action: str) -> str:
    return say("I took that as `{action}`, and left out the rest.", action=action)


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


def _play(say: Language, tournament: Tournament) -> Button:
    return Button(say("Play"), f"rack:{tournament.id}", primary=True)


def _place(say: Language, own: Standing | None, words: str) -> str:
    if own is None or own.entrant.place is None:
        return say("You have no place in this tournament: that takes a word.")
    entrant = own.entrant
    place = say(
        "You are {place} of {field}, with {points}.",
        place=bold(say.ordinal(own.entrant.place)),
        field=own.field,
        points=results.points(say, entrant.total),
    )
    return lines(
        place + results.movement(entrant),
        *(
            say(
                "Rack {number}: {word}, {score}",
                number=number,
                word=bold(masked(mark.word, words)),
                score=mark.score,
            )
            for number, mark in own.words
        ),
        small_print(say("The leader has {points}.", points=results.points(say, own.lead)))
        if entrant.place != 1
        else None,
    )
