import pytest

from bot.language.vocabulary import BETWEEN, BOARDS, CARDS, GAMES, take_languages, vocabulary


@pytest.mark.parametrize(
    ("text", "named", "rest"),
    [
        ("<@1> in lithuanian", ["lt"], "<@1>"),
        ("fr", ["fr"], ""),
        ("EN FRANCAIS, lowball", ["fr"], "lowball"),
        ("en fr", ["fr"], ""),
        ("in en", ["en"], ""),
        ("auf Deutsch!", ["de"], ""),
        ("language: pt-BR hard", ["pt"], "hard"),
        ("de 3", ["de"], "3"),
        ("lietuviškai", ["lt"], ""),
        ("fr de", ["fr", "de"], ""),
        ("in  italian", [], "in  italian"),
    ],
)
def test_a_language_is_named_in_any_language(text, named, rest):
    assert take_languages(text)[:2] == (named, rest)


@pytest.mark.parametrize(
    ("text", "named", "rest"),
    [
        ("de 3 mains en espagnol", ["es"], "de 3 mains"),
        ("en difficile", [], "en difficile"),
        ("de hier", [], "de hier"),
        ("hier de", ["de"], "hier"),
        ("en de hier", ["de"], "hier"),
        ("fr 3", ["fr"], "3"),
    ],
)
def test_a_code_that_is_also_a_word_is_a_code_only_at_the_end_or_after_in(text, named, rest):
    assert take_languages(text, vocabulary("fr").words(GAMES))[:2] == (named, rest)


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("fr", "AhKh CONTRE QsQd sur 2h 7h Jc", "AhKh vs QsQd on 2h 7h Jc"),
        ("fr", "au meilleur des 3", "best of 3"),
        ("es", "AKo o AA", "AKo or AA"),
        ("lt", "AA pries\N{COMBINING CARON} KK", "AA vs KK"),
        ("de", "@gegen entgegen", "@gegen entgegen"),
        ("de", "wörter worter woerter", "words words words"),
        ("lt", "zodziai savaites", "words week"),
        ("pt", "As Kd contra Contra: QQ", "As Kd vs Contra: QQ"),
        ("en", "AA contre KK", "AA contre KK"),
    ],
)
def test_only_whole_words_are_translated(code, typed, meant):
    assert vocabulary(code).in_english(typed, BETWEEN, CARDS, GAMES, BOARDS) == meant
