"""What a sentence must not hold. Guards read text, not tokens, so no other token split gets past them."""

from collections import Counter
from collections.abc import Sequence

import regex

from keywright.shared.facts import FactFinder
from keywright.shared.labels import change, readable
from keywright.shared.matcher import Phrase
from keywright.shared.numerals import NUMBER_WORDS, KnownNumbers
from keywright.shared.records import Document, Fact
from keywright.shared.sentences import ends_sentence, sentence_key, split_sentences
from keywright.workers.controls.claims import Claims
from keywright.workers.grouping import name_of
from keywright.workers.prompts import Brief
from keywright.workers.words import STOPWORDS, stems

# A figure keeps its sign or bracket: without it, it would be used up and its fact still missing.
_WORD = regex.compile(r"(?:(?<!\w)[-−+(](?=\p{Sc}?\d))?\p{Sc}?\w+(?:[.,]\d+)*%?|[\p{Sc}%°]")
_INNER_STOP = regex.compile(r"\b\p{Lu}\.(?=.)")
_FIGURE = regex.compile(r"[\p{N}\p{Sc}%°]")
_QUANTITIES = NUMBER_WORDS | {"half", "twice", "double", "doubled", "triple", "tripled", "third", "quarter"}
_DANGLING = regex.compile(
    r"(?r)(?:\b(?:an?|the|and|or|but|of|with|to|at|by|for|from|its|their|while|which|than)|[\s,;:&/-])\Z"
)


def dangles(text: str) -> bool:
    """True where a sentence cannot end."""
    return bool(_DANGLING.search(text[-8:]))


def search_bans(document: Document) -> list[Phrase]:
    """Denied "wine", a model turns to "wines", so the search also shuns inflections that the row does not ask for."""
    given = "\n".join([*document.keywords, *(f"{readable(fact.label)} {fact.value}" for fact in document.facts)])
    bans = []
    for entry in document.avoid:
        checked = Phrase.ban(entry, document.options.match == "inflected").forms
        forms = Phrase.ban(entry, inflected=True).forms
        bans.append(Phrase(entry, tuple(f for f in forms if f in checked or not Phrase.ban(f).find(given)), True))
    return bans


def _is_quantity(word: str) -> bool:
    return bool(_FIGURE.search(word)) or word.lower() in _QUANTITIES


def _is_within(text: str, word: regex.Match[str], values: list[str], whole: bool) -> bool:
    """Whether the word stands in one of the values, or in the start of one if the text is not `whole`."""
    for value in values:
        for start in range(max(0, word.end() - len(value)), word.start() + 1):
            there = text[start : start + len(value)].lower()
            if there == value.lower() or (not whole and value.lower().startswith(there)):
                return True
    return False


class Grounding:
    """Keeps a report's sentence to the figures of its brief, and to names that the brief or the text so far gives."""

    def __init__(self, brief: Brief, reworded: Sequence[Fact], subject: str, written: str) -> None:
        labels = [f"{readable(fact.label)} {fact.about or ''}" for fact in brief.facts]
        values = [fact.value for fact in brief.facts]
        falls = [move[1] for fact in brief.facts if (move := change(fact)) and move[0]]
        others = [*labels, *brief.keywords, *brief.offers, *([] if subject in values else [subject])]
        sources = [*values, *falls, *others]
        # Once the 2025 of a date is used up by itself, the date cannot be written.
        free = set(_WORD.findall(" ".join([*others, *(fact.value for fact in reworded)])))
        self._free_starts = {word[:end] for word in free for end in range(1, len(word))}
        self._wholes: dict[str, list[str]] = {}
        for value in (*values, *falls):
            for figure in filter(_FIGURE.search, set(_WORD.findall(value)) - free):
                self._wholes.setdefault(figure, []).append(value)
        self.numbers = KnownNumbers(sources)
        self._given = Counter(word for source in sources for word in _WORD.findall(source))
        self._given |= Counter({word for word in _WORD.findall(written) if not _is_quantity(word)})

    def allows(self, text: str, whole: bool) -> bool:
        """Each may be used as often as it is given."""
        left = self._given.copy()
        for index, match in enumerate(_WORD.finditer(text)):
            word = match[0]
            if not index and word.istitle() and word.lower() in STOPWORDS:
                continue  # an opening "The" must not use up that of "The Salt Road"
            growing = not whole and match.end() == len(text)
            if word in self._wholes and not _is_within(text, match, self._wholes[word], whole):
                return growing and word in self._free_starts
            if _is_quantity(word) or not word.islower():
                if left[word] > 0:
                    left[word] -= 1
                elif _is_quantity(word) or index or not word.istitle():
                    return growing and any(known.startswith(word) for known in +left)
        return not text.endswith(" ") or any(word[0].isdigit() for word in +left)


class Guards:
    def __init__(
        self,
        document: Document,
        finder: FactFinder,
        bans: Sequence[Phrase],
        brief: Brief,
        subject: Fact | None,
        written: str,
    ) -> None:
        self._bans = bans
        reworded = finder.reworded(brief.facts)
        self._grounding = Grounding(brief, reworded, name_of(subject), written) if brief.report else None
        self._claims = Claims(brief, document.facts, subject, len(reworded)) if brief.report else None
        # Without facts to state, a report's sentence would fall back on "The league is the league."
        keywords = [Phrase.keyword(word) for word in brief.keywords if stems(word) and brief.report and not brief.facts]
        given = "\n".join([*brief.keywords, name_of(subject)])
        self._keywords = [(keyword, max(1, len(keyword.find(given)))) for keyword in keywords]
        self._statements = [finder.statement(fact) for fact in finder.required(document.facts)]
        self._said = {sentence_key(sentence) for sentence in split_sentences(written)}
        names = {name for fact in document.facts for name in (fact.value, fact.about) if name}
        self._cut_names = tuple(f" {name[: stop.end()]}" for name in names for stop in _INNER_STOP.finditer(name))

    def ends_sentence(self, text: str) -> bool:
        """Not at a full stop inside one of the row's names, as in "Athens F." for "Athens F.C."."""
        return ends_sentence(text) and not f" {text}".endswith(self._cut_names)

    def allow(self, text: str, whole: bool) -> bool:
        """For an unfinished sentence, whose last word may still grow unless it is `whole` or banned."""
        if whole and text.endswith((" ", "\ufffd")):
            return False
        if self._bans and any(ban.find(text) for ban in self._bans):
            return False
        if self._keywords and any(len(keyword.find(text)) > limit for keyword, limit in self._keywords):
            return False
        if self._grounding and not self._grounding.allows(text, whole):
            return False
        return not self._claims or self._claims.allows(text, whole)

    def accept(self, sentence: str) -> bool:
        return (
            self.allow(sentence, whole=True)
            and (not self._said or self._said.isdisjoint(map(sentence_key, split_sentences(sentence))))
            and not (self._grounding and self._grounding.numbers.invented(sentence))
            and not any(statement.contradicted(sentence, finished=True) for statement in self._statements)
        )
