"""The message after each rack, and the last one."""

from collections import defaultdict
from collections.abc import Sequence

from bot.features.tournaments.rules.entrant import Entrant
from bot.features.tournaments.rules.tournament import PAUSE, Phase, Tournament
from bot.language.catalogue import Language
from bot.messaging import verdicts
from bot.messaging.card import RESULT
from bot.messaging.controls import Button
from bot.messaging.markup import bold, lines, literal, paragraphs, small_print
from bot.messaging.reply import Reply
from bot.play.game import State
from bot.play.match import Match
from bot.play.views import badges, messages, twists
from bot.play.views.podium import podium
from bot.standings.season_points import SMALLEST_FIELD
from scoring import Hand

TOP = 10
WORDS = 3
FINDERS = 3
LONGEST_NAME = 20
"""Short enough for a line of the standings on a phone, and for all of them in one message."""


def after_rack(say: Language, match: Match[Tournament]) -> Reply:
    tournament = match.game
    standings = lines(
        bold(say("Standings")) if placed(tournament) else None,
        *_top_ten(say, tournament),
        say.plural(
            "Rack {number} follows in {count} second.",
            "Rack {number} follows in {count} seconds.",
            PAUSE.seconds,
            number=tournament.number + 1,
        ),
    )
    text = paragraphs(
        _best_words(say, tournament), badges.announced(say, tournament.seats), standings
    )
    return Reply(text, (_my_place(say, match.id),), card=RESULT)


def final(say: Language, match: Match[Tournament]) -> Reply:
    tournament, best_first = match.game, placed(match.game)
    winners = [bold(_name(say, each)) for each in best_first if each.place == best_first[0].place]
    length = say.plural("After {count} rack.", "After {count} racks.", tournament.scored)
    headline = (
        say("Tie: {names} share the tournament.", names=_some_of(say, winners))
        if winners[1:]
        else say("{name} wins the tournament!", name=winners[0])
    )
    text = paragraphs(
        messages.interrupted(say) if tournament.state is State.INTERRUPTED else headline,
        _best_words(say, tournament) if tournament.phase is Phase.FINISHED else None,
        badges.announced(say, tournament.seats) if tournament.phase is Phase.FINISHED else None,
        lines(
            bold(say("Final standings")),
            *_top_ten(say, tournament),
            _what_it_counts_for(say, match, len(best_first)),
        ),
    )
    buttons = (
        _my_place(say, match.id),
        Button(say("Play again"), f"another:{match.id}", primary=True),
        *[Button(say("Remind me weekly"), "remind:on")] * tournament.server_has_weekly,
    )
    steps = [(each.place or 0, each.name, points(say, each.total)) for each in best_first]
    if tournament.state is State.INTERRUPTED:
        return Reply(text, buttons, card=RESULT)
    return Reply(text, buttons, podium(say, say("Tournament"), length, steps), RESULT)


def placed(tournament: Tournament) -> list[Entrant]:
    return sorted(
        (each for each in tournament.seats if each.place), key=lambda each: each.place or 0
    )


def points(say: Language, total: int) -> str:
    return say.plural("{count} point", "{count} points", total)


def movement(entrant: Entrant) -> str:
    return f" {'▲' if entrant.climb > 0 else '▼'}{abs(entrant.climb)}" if entrant.climb else ""


def _my_place(say: Language, match_id: int) -> Button:
    return Button(say("My place"), f"standing:{match_id}")


def _best_words(say: Language, tournament: Tournament) -> str:
    rack = tournament.rack
    assert rack
    finders, scores = defaultdict(list), {}
    found = [
        (word, each) for each in tournament.seats if (word := each.scored_in(tournament.scored))
    ]
    for word, entrant in sorted(found, key=lambda each: each[0].millis):
        spelled = rack.score(word.word).spelled
        finders[spelled].append(_name(say, entrant))
        scores[spelled] = word.score
    best = [each.hand for each in rack.rank(*finders)[:WORDS]]
    twist = twists.recalled(say, rack)
    said = [
        bold(
            say("Rack {number} of {racks}", number=tournament.number, racks=tournament.terms.racks)
        ),
        small_print(str(rack)),
        *([small_print(twist)] if twist else []),
        *(
            f"{_word(say, hand)} {scores[hand.spelled]} · {_some_of(say, finders[hand.spelled])}"
            for hand in best
        ),
    ]
    if 100 not in scores.values():
        missed = _word(say, rack.common_words()[0])
        said.append(
            say("Nobody found {word}, for 100.", word=missed)
            if best
            else say("Nobody played a word. {word} was worth 100.", word=missed)
        )
    return lines(*said)


def _word(say: Language, hand: Hand) -> str:
    return verdicts.word_and_wilds(say, hand, verdicts.in_bold(hand))


def _top_ten(say: Language, tournament: Tournament) -> list[str]:
    best_first = placed(tournament)
    top = best_first[:TOP]
    said = [
        f"{say.ordinal(each.place or 0)} {bold(_name(say, each))} · {say.number(each.total)}"
        + movement(each)
        for each in top
    ]
    notes = []
    if rest := len(best_first[TOP:]):
        notes.append(say.plural("And {count} more player.", "And {count} more players.", rest))
    if len({each.total for each in top}) < len({each.place for each in top}):
        notes.append(say("Equal totals go to the quicker player."))
    return said + [small_print(" ".join(notes))] * bool(notes)


def _what_it_counts_for(say: Language, match: Match[Tournament], field: int) -> str | None:
    tournament = match.game
    if tournament.state is not State.REVEALED:
        note = say.plural(
            "It ended after {scored} of its {count} rack, so it earns no season points.",
            "It ended after {scored} of its {count} racks, so it earns no season points.",
            tournament.terms.racks,
            scored=tournament.scored,
        )
    elif match.friendly:
        return None
    elif field < SMALLEST_FIELD:
        note = say("Season points need {field} players.", field=say.spelled(SMALLEST_FIELD))
    elif tournament.phase is Phase.CUT_SHORT:
        note = say("It was ended early. It counts for the season, but not for whoever ended it.")
    else:
        note = say("It counts for this month's season, as each player's best of the day does.")
    return small_print(note)


def _name(say: Language, entrant: Entrant) -> str:
    return literal(say, entrant.name, LONGEST_NAME) or say("Someone")


def _some_of(say: Language, names: Sequence[str]) -> str:
    return say.some_of(names if len(names) <= FINDERS + 1 else names[:FINDERS], len(names))
