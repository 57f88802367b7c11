"""The plain style of Forgery's answers, and bluffs that say the same as the truth."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from straightface.decks.library import builtin
from straightface.engine.asks import Move
from straightface.engine.ink import is_visible
from straightface.engine.match import Entry, Match
from straightface.games.forgery.sameness import same_as
from straightface.games.forgery.style import plain
from tests.games.forging import about, ballot, finish_turn, texts, vote, write
from tests.matches import ANN, BEN, CY, own, table

LANGUAGES = ("en", "de", "fr")
TRUTHS = {"en": "Small diving duck", "de": "Kleine Ente mit rotem Schnabel", "fr": "Petit canard à tête rouge"}


@pytest.mark.parametrize(
    ("language", "written", "sent"),
    [
        ("en", "  The  TINY\n\tHat ?! ", "tiny hat"),
        ("en", "An owl’s hat…", "owl's hat"),
        ("en", "A\u00a0hat -", "hat"),
        ("en", "Another theory, a bad one.", "another theory, a bad one"),
        ("en", "A-frame house", "a-frame house"),
        ("en", "Die for coins", "die for coins"),
        ("en", "Beer of 12%", "beer of 12%"),
        ("en", "Hat (tiny).", "hat (tiny)"),
        ("en", '"A tiny hat."', "tiny hat"),
        ("en", "“Tiny hat”!", "tiny hat"),
        ("en", "Sailor who shouts “land”", 'sailor who shouts "land"'),
        ("en", '"Hat" or "cap"', '"hat" or "cap"'),
        ("en", "The", "the"),
        ("en", "???", "???"),
        ("en", "h\u200ba\u202et", "hat"),
        ("en", "<B>Hat</B> & 👨\u200d👩\u200d👧", "<b>hat</b> & 👨\u200d👩\u200d👧"),
        ("en", "قبعة صغيرة؟", "قبعة صغيرة"),
        ("en", "x" + "\u0335" * 40, "x" + "\u0335" * 3),
        ("de", "Eine große Mütze.", "große mütze"),
        ("de", "„Der Hut“", "hut"),
        ("de", "Dasselbe in Grün", "dasselbe in grün"),
        ("fr", "L’e\u0301te\u0301 indien !", "été indien"),
        ("fr", "De la soupe", "soupe"),
        ("fr", "« Un chapeau »", "chapeau"),
        ("fr", "Lapin des neiges", "lapin des neiges"),
    ],
)
def test_every_answer_is_sent_in_the_plain_style(language, written, sent):
    assert sent in ballot(write(about("Something else", language=language), written), BEN)
    assert sent in ballot(write(about(written, language=language)), BEN)


@given(
    st.lists(st.sampled_from([*"aZİẞ.!-'\"«»„ \n\u200b\u200d\u0301🦆", "the ", "A ", "l'", "die "])).map("".join),
    st.sampled_from(LANGUAGES),
)
def test_the_plain_style_keeps_a_text_visible_and_leaves_a_plain_one_alone(text, language):
    once = plain(text, language)
    assert is_visible(once) == is_visible(text)
    assert plain(once, language) == once


def test_the_explanation_as_it_is_on_the_card_waits_for_the_reveal():
    match = write(about("A small Scottish cup."))
    assert table(match).explanation is None
    assert table(vote(match)).explanation == "A small Scottish cup."


@pytest.mark.parametrize(
    ("language", "bluff"),
    [
        ("en", "A small diving duck."),
        ("en", "small diving ducks"),
        ("en", "a kind of small duck that dives"),
        ("en", "Small diving-duck"),
        ("en", "smalldiving duck"),
        ("en", "sm\u0430ll diving duck"),
        ("de", "Eine kleine Ente mit einem roten Schnabel"),
        ("de", "kleine Enten mit roten Schnäbeln"),
        ("fr", "Un petit canard à la tête rouge"),
        ("fr", "des petits canards aux têtes rouges"),
        ("fr", "petit canard a tete rouge"),
    ],
)
def test_a_bluff_that_says_the_same_as_the_truth_is_left_off_and_gets_a_stamp(language, bluff):
    match, truth = write(about(TRUTHS[language], language=language), bluff, "stew"), TRUTHS[language].lower()
    assert (table(match).knew, len(table(match).answers), len(ballot(match, ANN))) == ((), 5, 5)
    assert table(vote(match, truth, None, truth)).knew == (ANN,)
    turn = finish_turn(match)
    assert (texts(turn, "bluff"), turn["knew"], turn["points"]) == ({"stew"}, [ANN], [100, 0, 100])


@pytest.mark.parametrize(
    ("language", "bluff"),
    [
        ("en", "not a small diving duck"),
        ("en", "small duck that doesn't dive"),
        ("en", "small non-diving duck"),
        ("en", "large diving duck"),
        ("en", "small diving dock"),
        ("en", "small dining duck"),
        ("en", "small duck"),
        ("en", "small diving duck's egg"),
        ("en", "small duck ducks"),
        ("en", "of the"),
        ("de", "Keine Ente mit rotem Schnabel"),
        ("de", "Kleine Ente ohne roten Schnabel"),
        ("de", "Kleine Ernte mit rotem Schnabel"),
        ("de", "Kleine Ente mit totem Schnabel"),
        ("fr", "Petit canard sans tête rouge"),
        ("fr", "Pas un petit canard à tête rouge"),
        ("fr", "Petit canard à tête ronde"),
        ("fr", "Petit canard à bête rouge"),
    ],
)
def test_a_near_miss_stays_on_the_ballot(language, bluff):
    turn = finish_turn(write(about(TRUTHS[language], language=language), bluff))
    assert (texts(turn, "bluff"), turn["knew"]) == ({plain(bluff, language)}, [])


@pytest.mark.parametrize(
    ("language", "truth", "bluff"),
    [
        ("en", "Hat without a brim", "hat with a brim"),
        ("en", "Cart with 2 wheels", "cart with 3 wheels"),
        ("de", "Hut ohne Krempe", "Hut mit Krempe"),
        ("fr", "Chapeau sous la table", "chapeau sur la table"),
        ("en", "🦆", "🎩"),
    ],
)
def test_a_small_difference_that_changes_the_sense_is_no_sameness(language, truth, bluff):
    assert not same_as(plain(truth, language), language)(plain(bluff, language))


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "goose made of tin", "geese making tin"),
        ("en", "beak of a duck", "duck's beak"),
        ("de", "ente, die taucht", "enten, die tauchen"),
        ("fr", "vieille cane qui dort", "vieilles canes qui dorment"),
    ],
)
def test_either_text_may_be_the_inflected_one(language, one, other):
    assert same_as(one, language)(other)
    assert same_as(other, language)(one)


@pytest.mark.parametrize("truth", ["🦆", "Of the", "???"])
def test_a_truth_without_telling_words_is_still_on_the_ballot_only_once(truth):
    assert finish_turn(write(about(truth), truth))["knew"] == [ANN]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_built_in_explanation_gives_itself_away_by_its_length_or_reads_like_another(language):
    explanations = [plain(card.explanation, language) for card in builtin("terms", language).cards]
    assert len(set(explanations)) == len(explanations)
    assert max(map(len, explanations)) <= 80


def test_in_a_crowd_whoever_knew_it_is_told_no_more_than_the_others():
    match = write(about(TRUTHS["en"], 9), "Small diving ducks!", "Stew!", "small diving ducks")
    assert [own(match, seat).bluff for seat in (ANN, BEN)] == ["small diving ducks", "stew"]
    assert {len(ballot(match, seat)) for seat in range(9)} == {6}
    assert table(vote(match)).knew == (ANN, CY)


def test_a_replay_takes_the_verdict_from_the_log_and_not_from_the_dictionary():
    match = about(TRUTHS["en"])
    log = [match.play(ANN, Move("bluff", ("small diving ducks",))), match.close()]
    assert log[-1].findings == ((0,),)
    by_an_older_dictionary = Match(match.game, match.header, [log[0], Entry("host", None, ((),))])
    assert "small diving ducks" in table(by_an_older_dictionary).answers
