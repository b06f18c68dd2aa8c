"""The message after each rack, and the last one."""

from collections import defaultdict
from collections.abc import Sequence

from bot.features.tournaments.rules.standings import Entrant
from bot.features.tournaments.rules.tournament import PAUSE_SECONDS, Stage, Tournament
from bot.features.tournaments.store import Scene
from bot.language.catalogue import Language
from bot.matches import twists
from bot.matches.podium import podium
from bot.messaging.markup import bold, lines, literal, masked, small_print
from bot.messaging.reply import Button, Reply
from bot.servers.seasons import SMALLEST_FIELD

TOP = 10
WORDS = 3
FINDERS = 3
LONGEST_NAME = 20
"""Short enough for a line of the standings on a phone, and for all of them in one message."""


def after_rack(say: Language, scene: Scene) -> Reply:
    tournament = scene.tournament
    text = lines(
        *_best_words(say, scene),
        bold(say("Standings")) if placed(scene) else None,
        *_top_ten(say, scene),
        say.plural(
            "Rack {number} follows in {count} second.",
            "Rack {number} follows in {count} seconds.",
            PAUSE_SECONDS,
            number=tournament.number + 1,
        ),
    )
    return Reply(text, (_my_place(say, tournament),))


def final(say: Language, scene: Scene) -> Reply:
    tournament, best_first = scene.tournament, placed(scene)
    winners = [bold(_name(say, each)) for each in best_first if each.place == best_first[0].place]
    length = say.plural("After {count} rack.", "After {count} racks.", tournament.scored)
    text = lines(
        say("Tie: {names} share the tournament.", names=_some_of(say, winners))
        if winners[1:]
        else say("{name} wins the tournament!", name=winners[0]),
        *(_best_words(say, scene) if tournament.stage is Stage.FINISHED else ()),
        bold(say("Final standings")),
        *_top_ten(say, scene),
        _what_it_counts_for(say, tournament, len(best_first)),
    )
    buttons = (
        _my_place(say, tournament),
        Button(say("Play again"), f"another:{tournament.id}", primary=True),
        *[Button(say("Remind me weekly"), "remind:on")] * scene.has_weekly,
    )
    steps = [(each.place or 0, each.name, points(say, each.total)) for each in best_first]
    return Reply(text, buttons, podium(say, say("Tournament"), length, steps))


def placed(scene: Scene) -> list[Entrant]:
    return sorted((each for each in scene.entrants if each.place), key=lambda each: each.place or 0)


def points(say: Language, total: int) -> str:
    return say.plural("{count} point", "{count} points", total)


def movement(entrant: Entrant) -> str:
    return f" {'▲' if entrant.climb > 0 else '▼'}{abs(entrant.climb)}" if entrant.climb else ""


def _my_place(say: Language, tournament: Tournament) -> Button:
    return Button(say("My place"), f"standing:{tournament.id}")


def _best_words(say: Language, scene: Scene) -> list[str]:
    tournament, rack = scene.tournament, scene.tournament.rack
    assert rack
    finders, scores = defaultdict(list), {}
    entrants = {each.player_id: each for each in scene.entrants}
    for player_id, mark in sorted(scene.marked.items(), key=lambda each: each[1].millis):
        finders[mark.word].append(_name(say, entrants[player_id]))
        scores[mark.word] = mark.score
    best = [each.hand.word for each in rack.rank(*finders)[:WORDS]]
    twist = twists.recalled(say, rack)
    facts = {"number": tournament.number, "racks": tournament.terms.racks, "rack": rack}
    said = [
        say("**Rack {number} of {racks}:** {rack}", **facts),
        *([small_print(twist)] if twist else []),
        *(
            f"{bold(masked(w, rack.language))} {scores[w]} · {_some_of(say, finders[w])}"
            for w in best
        ),
    ]
    if 100 not in scores.values():
        word = bold(rack.common_words()[0].word)
        said.append(
            say("Nobody found {word}, for 100.", word=word)
            if best
            else say("Nobody played a word. {word} was worth 100.", word=word)
        )
    return said


def _top_ten(say: Language, scene: Scene) -> list[str]:
    best_first = placed(scene)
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


def _what_it_counts_for(say: Language, tournament: Tournament, field: int) -> str | None:
    if tournament.stage is Stage.CUT_SHORT and not tournament.counted:
        note = say.plural(
            "It ended after {scored} of its {count} rack, so it earns no season points.",
            "It ended after {scored} of its {count} racks, so it earns no season points.",
            tournament.terms.racks,
            scored=tournament.scored,
        )
    elif not tournament.counted:
        return None
    elif field < SMALLEST_FIELD:
        note = say("Season points need {field} players.", field=say.spelled(SMALLEST_FIELD))
    elif tournament.stage is Stage.CUT_SHORT:
        note = say("It was ended early. It counts for the season, but not for whoever ended it.")
    else:
        note = say("It counts for this month's season, as each player's best of the day does.")
    return small_print(note)


def _name(say: Language, entrant: Entrant) -> str:
    return literal(say, entrant.name, LONGEST_NAME) or say("Someone")


def _some_of(say: Language, names: Sequence[str]) -> str:
    return say.some_of(names if len(names) <= FINDERS + 1 else names[:FINDERS], len(names))
