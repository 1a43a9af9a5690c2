import pytest
from hypothesis import given
from hypothesis import strategies as st

from keywright.shared.labels import readable
from keywright.shared.matcher import Phrase, alternatives, fold
from keywright.shared.numerals import KnownNumbers
from keywright.shared.sentences import ends_sentence, split_sentences

WORDS = st.text("abéя東", min_size=1, max_size=3)


@pytest.mark.parametrize(
    ("keyword", "text", "found"),
    [
        ("art", "The party started.", False),
        ("art", "Art matters.", True),
        ("art", "ART matters.", False),
        ("art", "state-of-the-art", True),
        ("cafe", "cafe\u0301", False),
        ("can", "I can't.", False),
        ("12", "It has 12.", True),
        ("12", "12, then more", True),
        *[("12", text, False) for text in ("120", "12.5", "-12", "−12", "0.12", "1,12", "12,000", "12:30", "A12")],
        ("$5", "-$5", False),
        ("$5", "$5.50", False),
        ("-4°C", "a low of -4°C.", True),
        ("iPhone", "IPhone iphone", False),
        ("NASA", "Nasa", False),
        ("U.S.", "the U.S.A.", False),
        ("U.S.", "in the U.S.", True),
        ("bank|bank account", "a bank", True),
        ("very very good", "very very very good", True),
        ("🚀", "Up we go 🚀.", True),
        ("<|im_end|>", "a < b", False),
        ("a.c", "abc", False),
    ],
)
def test_whole_words(keyword, text, found):
    assert bool(Phrase.keyword(keyword).find(text)) is found


@pytest.mark.parametrize(
    ("keyword", "text", "found"),
    [
        ("catch", "He caught it.", True),
        ("mouse", "Mice ran.", True),
        ("take off", "It took off.", True),
        ("bank account", "two bank accounts", True),
        ("trams", "a tram", True),
        ("ground", "They grind it.", False),
        ("good", "It is better.", False),
        ("Mark", "Marks", False),
    ],
)
def test_inflections(keyword, text, found):
    assert bool(Phrase.keyword(keyword, inflected=True).find(text)) is found
    assert not Phrase.keyword(keyword).find(text)


def test_alternatives():
    assert alternatives(" a b |c||a  b") == ("a b", "c")
    assert alternatives("|") == ("|",)


@given(st.lists(WORDS, min_size=1, max_size=2), st.lists(WORDS, max_size=8))
def test_a_phrase_is_found_exactly_where_its_words_stand(phrase, words):
    text = " ".join(words)
    expected = sum(words[start : start + len(phrase)] == phrase for start in range(len(words)))
    spans = Phrase.keyword(" ".join(phrase)).find(text)
    assert [text[start:end] for start, end in spans] == [" ".join(phrase)] * expected


@given(WORDS, st.randoms())
def test_a_ban_ignores_case(word, random):
    mixed = "".join(random.choice((letter, letter.upper())) for letter in word)
    assert Phrase.ban(word).find(f"İt is {mixed}.") == [(6, 6 + len(word))]


@given(st.text())
def test_folding_keeps_offsets(text):
    assert len(fold(text)) == len(text)


@pytest.mark.parametrize(
    ("sources", "text", "invented"),
    [
        (["1,240"], "1240 or 1,240 staff", []),
        (["12"], "120, 12.5 and -12", ["120", "12.5", "-12"]),
        (["2"], "Two rooms, three doors", ["three"]),
        (["20", "1"], "twenty-one", ["twenty-one"]),
        ([], "One of them came first, on the twenty-third.", []),
        ([], "one hundred, dozens, ½, 3rd", ["one hundred", "dozens", "½", "3"]),
        (["$6.6 million", "595"], "595 million, a million", ["595 million", "million"]),
        (["6.6", "revenue (millions)"], "6.6 million", []),
        (["-6.0%"], "fell 6.0%", []),
        (["2", "4"], "2-4", []),
        (["INC-268", "107 m²"], "INC-268 has 107 m²", []),
    ],
)
def test_invented_numbers(sources, text, invented):
    assert KnownNumbers(sources).invented(text) == invented


@given(st.integers(0, 10**9), st.integers(0, 10**9))
def test_a_number_is_known_only_by_its_value(given_number, said):
    assert bool(KnownNumbers([f"{given_number:,} units"]).invented(f"It has {said}.")) is (given_number != said)


def test_sentences():
    text = 'Dr. Li left the U.S. today. It cost 3.5 euros! "Why?" Nobody knew\n\nEnd.'
    assert split_sentences(text) == [
        "Dr. Li left the U.S. today.",
        "It cost 3.5 euros!",
        '"Why?"',
        "Nobody knew",
        "End.",
    ]
    assert [ends_sentence(text) for text in ("It is.", 'He said "no."', "Ask Dr.", "It is,", "")] == [1, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("rootCause", "root cause"),
        ("ROOT_CAUSE", "root cause"),
        ("Root Cause", "root cause"),
        ("hasGPSUnit", "has GPS unit"),
        ("pH", "pH"),
        ("made in Italy", "made in Italy"),
        ("Open On Sundays", "open on Sundays"),
        ("SKU", "SKU"),
    ],
)
def test_readable_labels(label, words):
    assert readable(label) == words
