"""A player's profile card, and their badges."""

from collections.abc import Sequence
from datetime import datetime

from bot.features.boards.store import Rated, WholeRecord
from bot.language.catalogue import Language
from bot.messaging.card import INFO
from bot.messaging.controls import Button
from bot.messaging.markup import (
    Usage,
    bold,
    capitalised,
    display_name,
    lines,
    paragraphs,
    printable,
    small_print,
)
from bot.messaging.people import Person
from bot.messaging.reply import Picture, Reply
from bot.pictures.scenes import Profile
from bot.play.achievements import Badge
from bot.play.match import Record
from bot.play.views import badges
from bot.standings.player_record import BestHand, PlayerRecord
from bot.standings.views import signed
from scoring import Hand, score
from scoring.explain import category_label
from scoring.ladder import WORDS
from scoring.words.lists import is_fit_for_boards

_LATEST_BADGES = 3


def card(
    say: Language,
    usage: Usage,
    player: Person,
    record: WholeRecord,
    other_games: Sequence[str],
    now: datetime,
) -> Reply:
    own, rated, name = record.own, record.rated, bold(display_name(say, player.name))
    if not (own.words or own.best or record.streak.best or rated or other_games):
        text = say(
            "{name} has yet to play a word. {run} is a good start.",
            name=name,
            run=usage(say, "run"),
        )
        return Reply(text, card=INFO)
    text = paragraphs(
        lines(
            name,
            *_accuracy(say, own),
            _best_hand(say, own.best, now) if own.best else None,
            _hands(say, own),
            say(
                "Streak: {streak} (best {best})",
                streak=record.streak.current,
                best=record.streak.best,
            )
            if record.streak.best
            else None,
            _latest_badges(say, own),
        ),
        lines(*(_ratings(say, rated, own) if rated else ()), *other_games),
    )
    every_badge = Button(say("Badges"), f"badges:{player.id}")
    return Reply(text, (every_badge,), _picture(say, player.name, record), INFO)


def badge_list(say: Language, record: PlayerRecord) -> Reply:
    def line(badge: Badge) -> str:
        name, feat = badges.name(say, badge), badges.feat(say, badge)
        if badge in record.badges:
            return f"🏅 {say.labelled(bold(name), feat)}"
        return small_print(say.labelled(name, feat))

    earned_first = sorted(Badge, key=lambda badge: badge not in record.badges)
    count = say("Badges: {earned} of {all}", earned=len(record.badges), all=len(Badge))
    return Reply(lines(bold(count), *map(line, earned_first)), card=INFO, private=True)


def barred(say: Language, name: str) -> Reply:
    return Reply(say("{name} isn't on this server's boards.", name=bold(display_name(say, name))))


def one_at_a_time(say: Language, usage: Usage) -> str:
    return say("I show one player at a time. {top} compares everyone.", top=usage(say, "top"))


def _percent(say: Language, accuracy: int) -> str:
    return say.percent(accuracy / 100, 0)


def _accuracy(say: Language, record: PlayerRecord) -> list[str]:
    if not record.words:
        return []
    overall = say.plural(
        "Accuracy: {accuracy} over {count} word",
        "Accuracy: {accuracy} over {count} words",
        record.words,
        accuracy=bold(_percent(say, record.accuracy)),
    )
    if (trend := record.trend) is None:
        return [overall, small_print(say("A rack's best word is 100%, and its worst is 0%."))]
    lately = say.plural(
        "Last {count} word: {accuracy} ({gain})",
        "Last {count} words: {accuracy} ({gain})",
        trend.words,
        accuracy=_percent(say, trend.accuracy),
        gain=signed(f"{trend.gain:+}"),
    )
    return [overall, lately]


def _best_hand(say: Language, best: BestHand, now: datetime) -> str:
    """The word is left out while others are playing its rack, and if it may offend."""
    played, hand = score(best.word, language=best.language), category_label(say, best.hand.category)
    is_secret, word = best.secret_until and now < best.secret_until, played.spelled
    if is_secret or not is_fit_for_boards(word, best.language):
        return say("Best hand: {hand}", hand=hand)
    if best.played_as != played.word:
        word = say("{word} as {letters}", word=word, letters=best.played_as)
    return say("Best hand: {word} · {hand}", word=word, hand=hand)


def _hands(say: Language, record: PlayerRecord) -> str | None:
    made = [category_label(say, each) for each in WORDS.rungs if each in record.hands]
    if not made:
        return None
    counted = say("Hands made: {made} of {all}", made=len(made), all=len(WORDS.rungs))
    return lines(counted, small_print(capitalised(", ".join(made))))


def _latest_badges(say: Language, record: PlayerRecord) -> str | None:
    names = [badges.name(say, each) for each in record.badges[::-1][:_LATEST_BADGES]]
    return f"🏅 {say.some_of(names, len(record.badges))}" if names else None


def _ratings(say: Language, rated: Rated, own: PlayerRecord) -> list[str | None]:
    standing, results = rated.standing, rated.standing.record._asdict()
    facts = {"rating": bold(str(standing.rating)), "place": say.ordinal(rated.place)}
    return [
        say("Rated {rating} (provisional), {place} here.", **facts)
        if standing.provisional
        else say("Rated {rating}, {place} here.", **facts),
        say(
            "Record: {wins} won, {losses} lost, {ties} tied, {between} mid-table",
            between=standing.mid_table,
            **results,
        )
        if standing.mid_table
        else say("Record: {wins} won, {losses} lost, {ties} tied", **results),
        say(
            "Winning streak: {streak} (best {best})",
            streak=standing.streak,
            best=standing.best_streak,
        ),
        _best_rated_hand(say, standing.best_hand, own.best),
        *[say("Head to head, friendlies too:")] * bool(rated.rivalries),
        *(_against(say, *each) for each in rated.rivalries),
    ]


def _best_rated_hand(say: Language, best: Hand | None, of_any_game: BestHand | None) -> str | None:
    if best is None or (of_any_game and of_any_game.word in (best.word, best.spelled)):
        return None
    hand = category_label(say, best.category)
    shown = f"{best.spelled} · {hand}" if is_fit_for_boards(best.word, best.language) else hand
    return say("Best rated hand: {hand}", hand=shown)


def _against(say: Language, name: str, record: Record) -> str:
    facts = {"name": display_name(say, name), **record._asdict()}
    if record.ties:
        return say("against {name}: {wins} won, {losses} lost, {ties} tied", **facts)
    return say("against {name}: {wins} won, {losses} lost", **facts)


def _picture(say: Language, name: str, record: WholeRecord) -> Picture:
    own = record.own
    figures = [
        (str(record.streak.current), say("Streak")),
        (f"{len(own.badges)}/{len(Badge)}", say("Badges")),
        *([(str(record.rated.standing.rating), say("Rating"))] if record.rated else []),
    ]
    scene = Profile(
        printable(say, name),
        say("Someone"),
        _percent(say, own.accuracy) if own.words else "",
        say("Accuracy"),
        own.running_accuracy,
        [(capitalised(category_label(say, each)), each in own.hands) for each in WORDS.rungs],
        figures,
    )
    return Picture(
        "profile.png", say("A profile card, with the figures that the text gives."), scene
    )
