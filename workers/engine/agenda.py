"""The sentences of a document that are written, and the briefs of those that are not."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from keywright.shared.catalog import Card
from keywright.shared.matcher import Phrase
from keywright.shared.records import Document
from keywright.workers.controls.goal import name_phrase
from keywright.workers.grouping import find_subject
from keywright.workers.planner import plan
from keywright.workers.prompts import MAX_OFFERS, Brief


class Agenda:
    def __init__(self, document: Document, card: Card, bans: Sequence[Phrase], sentences: int | None = None) -> None:
        self._document, self._card, self._bans = document, card, bans
        self._subject = find_subject(document)
        self._written: list[tuple[Brief, str]] = []
        self.text = ""
        self._verse = False  # the last sentence was
        self.briefs = deque(plan(document, card.sentence_facts, sentences))

    @property
    def sentences(self) -> list[str]:
        return [sentence for _, sentence in self._written]

    def write(self, sentence: str, verse: bool = False) -> None:
        brief = self.briefs.popleft()
        if self._written and self._written[-1][0].paragraph == brief.paragraph:
            self.text += ("\n" if verse or self._verse else " ") + sentence
        else:
            self.text = "\n\n".join(filter(None, [self.text, brief.heading, sentence]))
        self._written.append((brief, sentence))
        self._verse = verse

    def replace_first(self, briefs: Sequence[Brief]) -> None:
        self.briefs.popleft()
        self.briefs.extendleft(reversed(briefs))

    def next_brief(self) -> Brief | None:
        """The first brief, less the keywords that earlier sentences used, plus the names that they lack."""
        while self.briefs:
            brief = self.briefs[0]
            keywords = self._unused(brief)
            if keywords or brief.facts or not brief.keywords or brief.fixed:
                self.briefs[0] = replace(
                    brief, keywords=keywords, names=self._new_names(brief), offers=self._offers(brief)
                )
                return self.briefs[0]
            self.briefs.popleft()
        return None

    def _unused(self, brief: Brief) -> tuple[str, ...]:
        """A keyword that the user's plan places is wanted in its paragraph or sentence, whatever came before."""
        planned = self._document.options.plan
        if brief.paragraph < len(planned):
            if brief.fixed:
                return brief.keywords
            text = " ".join(sentence for done, sentence in self._written if done.paragraph == brief.paragraph)
        else:
            text = " ".join(self.sentences)
        return tuple(word for word in brief.keywords if not Phrase.keyword(word, brief.inflected).find(text))

    def _offers(self, brief: Brief) -> tuple[str, ...]:
        """Keywords that wait for a sentence of their own. Beside the subject they describe it; elsewhere they would
        bend a fact, as in "the independent best seller"."""
        if not (self._card.takes_offers and self._subject in brief.facts) or brief.keywords:
            return ()
        planned = len(self._document.options.plan)
        loose = (later for later in self.briefs if not (later.facts or later.fixed))
        waiting = [later for later in loose if later.paragraph == brief.paragraph or later.paragraph >= planned]
        return tuple(keyword for later in waiting[:MAX_OFFERS] for keyword in self._unused(later))[:MAX_OFFERS]

    def _new_names(self, brief: Brief) -> tuple[str, ...]:
        """With its subject left out, a triple is said of something else."""
        said = "\n".join([self._document.context, *self.sentences])
        values = {fact.value for fact in brief.facts}
        names = dict.fromkeys(fact.about for fact in brief.facts if fact.about and fact.about not in values)
        lawful = (name for name in names if not any(ban.find(name) for ban in self._bans))
        return tuple(name for name in lawful if not name_phrase(name).find(said))
