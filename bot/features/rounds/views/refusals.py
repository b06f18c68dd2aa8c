"""Why a move in a round is not allowed."""

from bot.features.rounds.rules import mistakes
from bot.features.rounds.views import pointers
from bot.language.catalogue import Language
from bot.messaging.controls import Button
from bot.messaging.markup import Usage, bold, display_name, timestamp
from bot.messaging.reply import Reply
from bot.messaging.spelling import quoted
from bot.servers.views import channel_list
from scoring.wording import later

_WITHOUT_FACTS: dict[type[Exception], str] = {
    mistakes.RoundOver: later("That round is over. Start another with {duel}."),
    mistakes.SeatsTaken: later(
        "Every seat in this round is spoken for. Start your own with {duel}."
    ),
    mistakes.SeatingClosed: later("Seating has closed for this round. Start another with {duel}."),
    mistakes.Forfeited: later("You forfeited this round, so you have no word in it."),
    mistakes.NotSeated: later(
        "Press **Play** on the offer first, to take a seat and see the rack."
    ),
    mistakes.SeenTheRack: later(
        "You've seen the rack, so the round stands. Nobody backs out after that."
    ),
    mistakes.NotTheHost: later("Only the person who opened this round can do that."),
    mistakes.NotTheChallenged: later("Only the person who was challenged can decline."),
    mistakes.OthersHaveSat: later("Others have sat down at this table, so it stands."),
    mistakes.MayNotReveal: later("Only this table's players, or a manager, can reveal it."),
    mistakes.OnlyTheHostReveals: later(
        "This table waits for everybody, so only its host can reveal it early."
    ),
    mistakes.TableIsOpen: later(
        "A table takes whoever presses Play, so name nobody: {table}. "
        "To challenge one person, use {duel}."
    ),
    mistakes.TooFewWords: later("A reveal needs two words. Try again once two people have played."),
    mistakes.ClocksRunning: later("Somebody is still thinking. Try again once they're done."),
    mistakes.ChallengedSelf: later(
        "You can't duel yourself. Mention a friend, or play me: {solo}."
    ),
    mistakes.ChallengedBot: later("Other bots don't play. Mention a person, or play me: {solo}."),
    mistakes.ChallengedSeveral: later("A duel is for two. For more, open a {table}."),
    mistakes.NobodyWouldSee: later(
        "Nobody else would see an offer: this server keeps my answers to you private. A manager "
        "can add me to it, or allow you Send Messages and Use External Apps. Meanwhile, play me: "
        "{solo}."
    ),
    mistakes.SeriesNeedsTwo: later("A series is for two people. I play a round at a time: {solo}."),
    mistakes.ReviewHasItsTwist: later("A review keeps the twist that its rack had, so name none."),
    mistakes.SeriesMovedOn: later("That round has been played. Go on from the latest result."),
    mistakes.NobodyElseHere: later(
        "It's just us here, so nobody could take a seat. Play me: {solo}."
    ),
}


def refusal(error: Exception, say: Language, usage: Usage) -> str | Reply | None:
    match error:
        case mistakes.NothingToReview(None):
            return say(
                "You have no rack to review. A day after you miss a rack's best word, it comes "
                "back here. Meanwhile, play {solo}.",
                solo=usage(say, "solo"),
            )
        case mistakes.NothingToReview(due_at) if due_at:
            return say(
                "A missed rack rests for a day. Your next one is ready {when}.",
                when=timestamp(due_at),
            )
        case mistakes.OutOfTime(minutes):
            return say.plural_spelled(
                "Your {count} minute is up, so you have no word in this round.",
                "Your {count} minutes are up, so you have no word in this round.",
                minutes,
            )
        case mistakes.NobodyChallenged():
            return pointers.challenge(say, usage)
        case mistakes.NotTakingChallenges(name):
            return say(
                "{name} isn't taking challenges. {duel} alone lets anyone take the seat.",
                name=bold(display_name(say, name)),
                duel=usage(say, "duel"),
            )
        case mistakes.CannotPlayHere(name):
            return say("{name} can't play in this server.", name=bold(display_name(say, name)))
        case mistakes.OddSeries(lengths):
            return say(
                "A series is the best of {lengths}. Try {duel}.",
                lengths=say.one_of([*map(str, lengths)]),
                duel=usage(say, "duel @someone best of 3"),
            )
        case mistakes.TooSoonToReveal(allowed_at):
            return say(
                "Others may still want a seat. The host can reveal now, and you can {when}.",
                when=timestamp(allowed_at),
            )
        case mistakes.CannotSeat(asked, most) if asked > most:
            return say(
                "A table seats {most}, not {asked}. For more, open a {tournament}.",
                most=say.spelled(most),
                asked=asked,
                tournament=usage(say, "tournament"),
            )
        case mistakes.CannotSeat():
            return say(
                "A table needs at least two. To play alone, use {solo}.", solo=usage(say, "solo")
            )
        case mistakes.NotADuration(typed):
            return say(
                "{typed} isn't a length of time. Write one like `24 hours`.",
                typed=quoted(say, typed),
            )
        case mistakes.OddSeatingTime(days):
            return say(
                "A table stays open for one minute to {days} days. Try {table}.",
                days=say.spelled(days),
                table=usage(say, "table 6 24 hours"),
            )
        case mistakes.TooManyOffers(limit, closes_at, withdrawable):
            text = say.plural_spelled(
                "You already have {count} offer waiting. There's room again when one is taken, "
                "or closes {when}.",
                "You already have {count} offers waiting. There's room again when one is taken, "
                "or closes {when}.",
                limit,
                when=timestamp(closes_at),
            )
            return _with_a_way_out(say, text, withdrawable)
        case mistakes.WaitingElsewhere(closes_at, withdrawable, channel_id):
            when = timestamp(closes_at)
            text = say("That challenge waits in another channel, and closes {when}.", when=when)
            if channel_id:
                text = say(
                    "That challenge waits in another channel, {channel}, and closes {when}.",
                    channel=channel_list([channel_id]),
                    when=when,
                )
            return _with_a_way_out(say, text, withdrawable)
    message = _WITHOUT_FACTS.get(type(error))
    return message and say(
        message, duel=usage(say, "duel"), solo=usage(say, "solo"), table=usage(say, "table")
    )


def _with_a_way_out(say: Language, text: str, match_id: int | None) -> Reply:
    buttons = (Button(say("Withdraw the oldest"), f"withdraw:{match_id}"),) if match_id else ()
    return Reply(text, buttons, private=True)
