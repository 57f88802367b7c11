import io
from collections import Counter
from pathlib import Path

import pytest
import reportlab
from msgspec.structs import replace
from pypdf import PdfReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from straightface.decks.deck import Deck
from straightface.decks.library import builtin, builtin_named, builtin_names, parts_of
from straightface.decks.printing import grouping
from straightface.decks.printing.document import to_pdf
from straightface.decks.printing.fonts import Fonts
from straightface.decks.printing.pen import Box, Pen, Style
from straightface.decks.printing.wording import load_wording
from straightface.engine.cards import Term, Word
from straightface.engine.errors import Refused

VERA = Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"


def unspaced(text):
    return "".join(text.split())


def page_texts(pdf):
    return [unspaced(page.extract_text()) for page in PdfReader(io.BytesIO(pdf)).pages]


def runs(pdf):
    """The texts of the last page, each with the name of its font."""
    found = []

    def note(text, matrix, text_matrix, font, size):
        if text.strip():
            found.append((text.strip(), font["/BaseFont"].split("+")[-1]))

    PdfReader(io.BytesIO(pdf)).pages[-1].extract_text(visitor_text=note)
    return found


def words(*texts):
    return Deck("words", "words", tuple(map(Word, texts)))


@pytest.mark.parametrize("name", [name for name in builtin_names() if "stories" not in name])
def test_a_built_in_deck_prints_in_full_after_one_page_of_rules(name):
    deck, (kind, language) = builtin_named(name), parts_of(name)
    rule_sheet, *sheets = page_texts(to_pdf(deck, language))

    wording = load_wording(language)
    rules = wording.perfect if kind == "terms" else wording.nonsense
    assert all(unspaced(text) in rule_sheet for section in rules.sections for text in section.paragraphs)
    printed = "".join(sheets)
    assert [card for card in deck.cards if unspaced(card.text + getattr(card, "explanation", "")) not in printed] == []


@pytest.mark.parametrize(("kind", "pages", "entries"), [("terms", 8, 120), ("words", 3, 144), ("situations", 3, 72)])
def test_a_starter_has_a_few_pages_and_says_what_they_are_enough_for(kind, pages, entries):
    cards = builtin(kind, "de").cards
    texts = [f"<{number}>" for number in range(len(cards))]
    numbered = tuple(replace(card, **{kind[:-1]: text}) for card, text in zip(cards, texts, strict=True))
    rule_sheet, *sheets = page_texts(to_pdf(Deck("d", kind, numbered), "de", starter=True))
    assert "Startset" in rule_sheet
    assert (1 + len(sheets), sum(text in "".join(sheets) for text in texts)) == (pages, entries)


def test_a_deck_no_larger_than_a_starter_prints_whole():
    deck = words("door", "hinge")
    assert page_texts(to_pdf(deck, "en", starter=True)) == page_texts(to_pdf(deck, "en"))


@pytest.mark.parametrize("kind", ["terms", "words", "situations"])
def test_saving_ink_keeps_every_word_and_drops_every_fill_and_colour(kind):
    coloured, plain = (to_pdf(builtin(kind, "en"), "en", starter=True, save_ink=flag) for flag in (False, True))
    assert page_texts(plain) == page_texts(coloured)

    def paint(pdf):
        steps = [step for page in PdfReader(io.BytesIO(pdf)).pages for step in page.get_contents().operations]
        fills = any(operator in (b"f", b"f*", b"B", b"B*") for _, operator in steps)
        return fills, any(any(values) for values, operator in steps if operator in (b"rg", b"RG"))

    assert (paint(coloured), paint(plain)) == ((True, True), (False, False))


def test_stories_are_not_printed():
    with pytest.raises(Refused, match="for bots to tell"):
        to_pdf(builtin("stories", "en"), "en")


def test_terms_come_with_letters_and_a_die_table():
    _, table, votes, cards = page_texts(to_pdf(Deck("d", "terms", (Term("<b>fid", "a spike & more"),)), "en"))
    assert table.startswith("ABCDEFTHEDIE1,2ABCReadtheterm.")
    assert all(f"PLAYER{player}{letter}" in votes for player in range(1, 7) for letter in "ABCDEF")
    assert cards == "<b>fidaspike&moreYELLOWRED"


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_paper_sizes(paper, size):
    pages = PdfReader(io.BytesIO(to_pdf(words("door"), "en", paper))).pages
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {size}


@pytest.mark.parametrize("text", ["W" * 40, "W" * 160, "WWWWWWW " * 20, "Donaudampfschifffahrtsgesellschaft"])
def test_the_longest_texts_stay_inside_their_box(text):
    box, pdf = Box(100, 100, 130, 50), io.BytesIO()
    canvas = Canvas(pdf)
    Pen(canvas, Fonts(None)).write(box, (text, Style("Times-Bold", 15, "left")))
    canvas.save()

    lines = []

    def note(line, matrix, text_matrix, font, size):
        if line.strip():
            lines.append((line.strip(), size))

    PdfReader(pdf).pages[0].extract_text(visitor_text=note)
    assert unspaced("".join(line for line, _ in lines)) == unspaced(text)
    assert max(stringWidth(line, "Times-Bold", size) for line, size in lines) <= box.width
    assert sum(size for _, size in lines) <= box.height


def test_a_term_card_pairs_yellow_with_red():
    cards = grouping.term_cards(builtin("terms", "de").cards)
    assert Counter(tuple(term.half for term in card) for card in cards) == {("yellow", "red"): 456}


def test_a_word_card_has_two_of_each_level():
    cards = grouping.word_cards(builtin("words", "en").cards)
    assert Counter(tuple(sorted(word.level for word in card)) for card in cards) == {(1, 1, 2, 2, 3, 3): 80}


@pytest.mark.parametrize("count", range(6, 20))
def test_cards_are_full_whatever_the_size_of_the_deck(count):
    deck = [Word(f"word {number}") for number in range(count)]
    cards = grouping.word_cards(deck)
    assert {len(set(card)) for card in cards} == {6}
    assert {word for card in cards for word in card} == set(deck)


@pytest.mark.parametrize("text", ["zażółć gęślą", "příliš žluťoučký", "İğne ışığı", "καλημέρα", "съешь ещё", "ქართული"])
def test_other_alphabets_print_without_a_font_of_ones_own(text):
    pdf = to_pdf(Deck("d", "terms", (Term(text, f"{text}!"), Term("kot", "cat"))), "en")
    assert unspaced(f"{text}{text}!") in page_texts(pdf)[-1]
    assert {font for _, font in runs(pdf)} == {"FiraGO-Bold", "FiraGO-Italic"}


def test_ones_own_font_is_used_wherever_it_has_the_letters():
    fonts = dict(runs(to_pdf(words("łyk", "ёж"), "en", font=VERA)))
    assert (fonts["łyk"], fonts["ёж"]) == ("BitstreamVeraSans-Roman", "FiraGO-Bold")


@pytest.mark.parametrize("text", ["猫", "किताब"])
def test_a_letter_that_would_print_wrongly_is_refused(text):
    with pytest.raises(Refused, match="--font") as refusal:
        to_pdf(words(text), "en")
    assert (refusal.value.code, refusal.value.data) == ("missing_letter", {"letter": text[0], "text": text})


def test_text_that_would_print_backwards_is_refused():
    with pytest.raises(Refused, match="right to left"):
        to_pdf(words("שלום"), "en", font=VERA)
