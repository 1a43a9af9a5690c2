"""One document from plan to record: a search for each sentence, over one unbroken history."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from keywright.shared.catalog import Card
from keywright.shared.check import check_text
from keywright.shared.facts import FactFinder
from keywright.shared.matcher import Phrase
from keywright.shared.records import Document, Failure, Record
from keywright.shared.sentences import ends_sentence
from keywright.workers.controls.beam import Rules
from keywright.workers.controls.diction import Diction
from keywright.workers.controls.goal import Goal, name_phrase
from keywright.workers.controls.guards import Guards, search_bans
from keywright.workers.controls.search import Search, Tactic
from keywright.workers.engine.choices import Choices
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.lane import Lane, Path
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.planner import divide, find_subject, plan, split
from keywright.workers.prompts import Brief, prompt_tokens

HISTORY_TOKENS = 256  # beyond this the model rereads the latest half, so that time per token stays flat
MAX_PROMPT_TOKENS = 400
_ATTEMPTS = 4  # at a sentence that cannot be divided
_SENTENCES_IN_PARAGRAPH = 4


class Composer:
    def __init__(self, document: Document, card: Card, decoder: Decoder, vocabulary: Vocabulary) -> None:
        self._document, self._card, self._decoder, self._vocabulary = document, card, decoder, vocabulary
        self._finder = FactFinder(document)
        self._bans = search_bans(document)
        subject = find_subject(document)
        self._subject = (subject.about or subject.value) if subject else ""
        self._random = Random(f"{document.options.seed}/{document.id}")
        self._briefs = deque(plan(document, card.sentence_facts))
        self._attempt = 0
        self._sentences: list[str] = []
        self._abandoned: list[str] = []
        context = document.context.rstrip(" ")[-HISTORY_TOKENS * 20 :]
        self._mid_sentence = bool(context.strip()) and not ends_sentence(context) and not context.endswith("\n")
        self._tokens = vocabulary.encode_words(context.lstrip())[-HISTORY_TOKENS:]
        self._history = Path(0, 0, (*vocabulary.opening, *self._tokens))
        self._prompt: list[int] = []
        self._prompt_cells = 0
        self.search: Search
        self.tokens_written = 0
        self.record: Record | None = None
        self._begin_sentence()

    def feed(self, lane: Lane) -> list[list[int]]:
        lane.begin_step(keep=self._history.cells | self.search.cells | self._prompt_cells)
        if not self._prompt_cells:
            positions = self._decoder.prompt_positions(len(self._prompt), self._history.length - 1)
            self._prompt_cells = lane.add_prompt(self._prompt, positions)
        return self.search.feed(lane, self._prompt_cells)

    def advance(self, choices: Sequence[Choices]) -> None:
        self.search.advance(choices)
        if self.search.beams:
            return
        if best := self.search.best:
            self._sentences.append(best.text)
            self._tokens += best.tokens
            self.tokens_written += len(best.tokens)
            self._history, self._mid_sentence = best.path, False
            self._replace_brief([])
        elif not self._document.options.sentences and (easier := split(self._briefs[0])):
            self._replace_brief(easier)
        elif self._attempt + 1 < _ATTEMPTS:
            self._attempt += 1
        else:
            self._abandoned.append(self.search.draft)
            self._replace_brief([])
        self._begin_sentence()

    def _replace_brief(self, briefs: list[Brief]) -> None:
        self._briefs.popleft()
        self._briefs.extendleft(reversed(briefs))
        self._attempt = 0

    def _begin_sentence(self) -> None:
        brief = self._next_brief()
        if brief is None:
            return self._finish()
        goal = self._goal(brief)
        needed = goal.tokens_needed(goal.needs)
        room = natural = needed + max(24 + 6 * len(goal.needs) + 8 * len(brief.facts), 2 * (brief.length or 0))
        if cap := self._document.options.max_tokens:
            least = [later.tokens_needed(later.needs) for later in map(self._goal, list(self._briefs)[1:])]
            spare = cap - self.tokens_written - needed - sum(least)
            if spare < 0:
                message = f"The keywords and facts need {cap - spare} tokens, but max_tokens is {cap}. Raise it."
                return self._finish(Failure(code="no_room", message=message))
            room = min(natural, needed + spare // len(self._briefs))
            if 2 * room < natural:
                brief = replace(brief, length=min(brief.length or room, max(3, room * 2 // 3)))
        self._prompt, self._prompt_cells = prompt_tokens(brief, self._vocabulary), 0
        if len(self._prompt) > MAX_PROMPT_TOKENS:
            return self._shorten(brief)
        if self._history.length > HISTORY_TOKENS + len(self._vocabulary.opening):
            self._history = Path(0, 0, (*self._vocabulary.opening, *self._tokens[-HISTORY_TOKENS // 2 :]))
        room = min(room, self._decoder.max_positions - self._history.length)
        written = "\n".join([self._document.context[-2000:], *self._sentences])
        guards = Guards(self._document, self._finder, self._bans, brief, self._subject, written)
        diction = Diction(brief, own_style=bool(self._card.sentence_facts))
        rules = Rules(goal, guards, diction, self._vocabulary, room, new_sentence=not self._mid_sentence)
        self.search = Search(rules, self._history, self._tactic(), self._random)
        return None

    def _next_brief(self) -> Brief | None:
        """The first brief, less the keywords that earlier sentences happened to use, plus the names that they lack."""
        text = " ".join(self._sentences)
        while self._briefs:
            brief = self._briefs[0]
            keywords = tuple(word for word in brief.keywords if not Phrase.keyword(word, brief.inflected).find(text))
            if keywords or brief.facts or not brief.keywords or self._document.options.sentences:
                self._briefs[0] = replace(brief, keywords=keywords, names=self._new_names(brief, text))
                return self._briefs[0]
            self._briefs.popleft()
        return None

    def _new_names(self, brief: Brief, text: str) -> tuple[str, ...]:
        """With its subject left out, a triple is said of something else."""
        said = "\n".join([self._document.context, text])
        values = {fact.value for fact in brief.facts}
        names = dict.fromkeys(fact.about for fact in brief.facts if fact.about and fact.about not in values)
        lawful = (name for name in names if not any(ban.find(name) for ban in self._bans))
        return tuple(name for name in lawful if not name_phrase(name).find(said))

    def _goal(self, brief: Brief) -> Goal:
        return Goal(brief, self._finder, self._vocabulary, self._subject)

    def _tactic(self) -> Tactic:
        """Each attempt tries harder: first as asked, then wider and by force, then at random."""
        options = self._document.options
        if not self._attempt:
            return Tactic(options.beams, options.temperature, options.top_p, strict=True)
        temperature = options.temperature if self._attempt == 1 else max(0.8, options.temperature)
        return Tactic(max(4, options.beams), temperature, 1.0, strict=False)

    def _shorten(self, brief: Brief) -> None:
        easier = [] if self._document.options.sentences else split(brief)
        if easier:
            self._replace_brief(easier)
            return self._begin_sentence()
        names = ", ".join([*(fact.label for fact in brief.facts), *brief.keywords])[:80]
        message = f"One sentence cannot hold over {MAX_PROMPT_TOKENS} tokens of facts and keywords. Shorten: {names}."
        return self._finish(Failure(code="too_long", message=message))

    def _finish(self, failure: Failure | None = None) -> None:
        text = _paragraphs(self._sentences)
        verdict = check_text(self._document, text)
        if failure := failure or verdict.failure:
            draft = text or " ".join(self._abandoned) or None
            self.record = Record(
                id=self._document.id, status="failed", model=self._card.ref, error=failure, draft=draft
            )
        else:
            self.record = Record(
                id=self._document.id, status="succeeded", model=self._card.ref, text=text, spans=verdict.spans
            )


def _paragraphs(sentences: list[str]) -> str:
    return "\n\n".join(map(" ".join, divide(sentences, max(1, len(sentences) // _SENTENCES_IN_PARAGRAPH))))
