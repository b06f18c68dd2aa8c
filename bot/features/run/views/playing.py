"""The screen of a rack that is being played, and its form."""

from dataclasses import replace
from datetime import datetime
from itertools import groupby

from bot.features.run.open_racks import action_id, open_rack
from bot.features.run.rules.course import RACKS
from bot.features.run.rules.run import LegResult, Run
from bot.features.run.rules.scored_rack import ScoredRack
from bot.features.run.rules.tile_values import chips_by_letter
from bot.features.run.views import pieces
from bot.language.catalogue import Language
from bot.messaging.card import GAME
from bot.messaging.controls import Button, Form
from bot.messaging.markup import bold, lines, paragraphs, sentences, small_print
from bot.messaging.reply import Picture, Reply, in_language, shuffled
from bot.pictures.scenes import TileRow, Tiles
from bot.play.days import closes_at
from bot.play.views import badges, racks


def panel(say: Language, run: Run, shuffles: int, now: datetime, lead: str | None) -> Reply:
    leg, shown = run.current, open_rack(run, now)
    rack, target = leg.rack, bold(say.number(leg.target))
    progress = say(
        "rack {number} of {racks} · target {target}",
        number=run.stage + 1,
        racks=RACKS,
        target=target,
    )
    text = paragraphs(
        lines(
            lead,
            f"{bold(pieces.title(say, run.day))} · {progress}",
            racks.line(say, rack.rack, shuffles),
            small_print(_tile_values(say, rack)),
            _wilds(say, rack),
        ),
        lines(*(pieces.explained(say, joker) for joker in rack.jokers), _last_word(say, run)),
        lines(
            *(pieces.summed(say, each) for each in leg.words[:-1]),
            *(pieces.broken_down(say, each) for each in leg.words[-1:]),
            badges.announced(say, run.seats),
        ),
        lines(_what_next(say, run), _why_unranked(say, run, now)),
    )
    scoring = Button(say("Scoring"), in_language("run-scoring", run.course.language), row=1)
    buttons = *racks.buttons(say, shown.button_id, shuffles), *_standing(say, run), scoring
    return Reply(text, buttons, _picture(say, rack, shuffles), GAME, private=True, shows_rack=shown)


def form(say: Language, run: Run, form_id: str, shuffles: int) -> Form:
    leg = run.current
    text = lines(
        sentences(say("The target is {target}.", target=say.number(leg.target)), _left(say, leg)),
        _wilds(say, leg.rack),
        *(pieces.explained(say, joker) for joker in leg.rack.jokers),
    )
    tiles = " ".join(racks.in_order(leg.rack.rack, shuffles))
    return racks.form_for(say, shuffled(form_id, shuffles), tiles, text)


def _picture(say: Language, rack: ScoredRack, shuffles: int) -> Picture:
    tiles, chips = racks.in_order(rack.rack, shuffles), chips_by_letter(rack.dealt.language)
    half = (len(tiles) + 1) // 2
    rows = tuple(
        TileRow(letters, wild=rack.wilds, values=tuple(chips[each] for each in letters))
        for letters in (tiles[:half], tiles[half:])
    )
    return replace(racks.picture(say, rack.rack, shuffles), scene=Tiles(rows))


def _tile_values(say: Language, rack: ScoredRack) -> str:
    by_value = groupby(dict.fromkeys(rack.rack.tiles), chips_by_letter(rack.dealt.language).get)
    values = " · ".join(f"{''.join(letters)} {value}" for value, letters in by_value)
    return say("Chips: {values}", values=values)


def _wilds(say: Language, rack: ScoredRack) -> str | None:
    if not rack.wilds:
        return None
    return say.plural(
        "**{letters} is wild:** it scores as any letter.",
        "**{letters} are wild:** they score as any letters.",
        len(rack.wilds),
        letters=say.all_of(list(rack.wilds)),
    )


def _last_word(say: Language, run: Run) -> str | None:
    """Remind the player of their last rack's word, if one of their jokers looks at it."""
    rack = run.current.rack
    if not any(joker.reads_last_word for joker in rack.jokers):
        return None
    last = run.results[-2].best
    assert last
    return small_print(
        say("Your last word, the best of the rack before, was {word}.", word=last.spelled)
    )


def _left(say: Language, leg: LegResult) -> str:
    return say.plural("{count} try left.", "{count} tries left.", leg.tries_left)


def _what_next(say: Language, run: Run) -> str:
    leg = run.current
    if leg.reached_target:
        return sentences(
            say("Target reached, and a better word is still out there."), _left(say, leg)
        )
    if leg.found_best:
        return sentences(say("No common word scores more, but a rare one might."), _left(say, leg))
    if leg.words:
        short = say("{points} short of the target.", points=say.number(leg.target - leg.points))
        return sentences(short, _left(say, leg))
    if run.stage:
        return _left(say, leg)
    return say.plural_spelled(
        "Reach the target with a five-letter word, in {count} try. Repeated letters score most.",
        "Reach the target with a five-letter word, in {count} tries. Repeated letters score most.",
        leg.tries_left,
    )


def _standing(say: Language, run: Run) -> list[Button]:
    if not run.may_stand:
        return []
    stand = action_id("run-stand", run)
    if not run.current.reached_target:
        return [Button(say("End the run"), stand, danger=True, row=1)]
    is_last = run.stage + 1 == RACKS
    return [Button(say("Finish") if is_last else say("Choose a joker"), stand, primary=True, row=1)]


def _why_unranked(say: Language, run: Run, now: datetime) -> str | None:
    if run.day and not run.ranked:
        return small_print(say("Only your first attempt is ranked."))
    if run.day and now >= closes_at(run.day):
        return small_print(say("This run's day is over, so further words are unranked."))
    return None
