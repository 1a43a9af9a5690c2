"""One document from plan to record: a search for each sentence, over one unbroken history."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from keywright.shared.catalog import Card
from keywright.shared.check import check_text
from keywright.shared.facts import FactFinder
from keywright.shared.labels import readable
from keywright.shared.records import Document, Fact, Failure, Record
from keywright.shared.sentences import ends_sentence
from keywright.workers.controls.beam import Beam, Rules
from keywright.workers.controls.diction import Diction
from keywright.workers.controls.goal import Goal
from keywright.workers.controls.grammar import Proofreader
from keywright.workers.controls.guards import Guards, search_bans
from keywright.workers.controls.meaning import Meaning, Trial
from keywright.workers.controls.search import Search
from keywright.workers.controls.style import VERSE_WORDS, Style
from keywright.workers.engine.agenda import Agenda
from keywright.workers.engine.choices import Choices, Query
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.effort import Effort
from keywright.workers.engine.lane import Lane, Path
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.grouping import find_subject, name_of
from keywright.workers.headers import spoken
from keywright.workers.planner import split
from keywright.workers.prompts import Brief, prompt_tokens

HISTORY_TOKENS = 256  # beyond this the model rereads the latest half, so that time per token stays flat
MAX_PROMPT_TOKENS = 400
_LAST_SPARE_TOKENS = 4
_VERSE_TOKENS = 11  # the least room for a line


class Composer:
    def __init__(
        self,
        document: Document,
        card: Card,
        decoder: Decoder,
        vocabulary: Vocabulary,
        discriminators: Mapping[str, Discriminator],
    ) -> None:
        self._as_given = document
        if not card.sentence_facts:  # one that was trained on pairs knows their headers as they are
            document = spoken(document)
        self._document, self._card, self._decoder, self._vocabulary = document, card, decoder, vocabulary
        self._finder = FactFinder(document)
        self._bans = search_bans(document)
        self._subject = find_subject(document)
        self._random = Random(f"{document.options.seed}/{document.id}")
        self._style = Style(document, discriminators)
        self._agenda = Agenda(document, card, self._bans, self._style.lines_wanted())
        self._effort = Effort()
        self._abandoned: list[str] = []
        context = document.context.rstrip(" ")[-HISTORY_TOKENS * 20 :]
        self._mid_sentence = bool(context.strip()) and not ends_sentence(context) and not context.endswith("\n")
        self._tokens = vocabulary.encode_words(context.lstrip())[-HISTORY_TOKENS:]
        self._history = Path(0, 0, (*vocabulary.opening, *self._tokens))
        self._prompt: list[int] = []
        self._prompt_cells = 0
        self._meaning: Meaning
        self._trial: Trial | None = None
        self.search: Search
        self.tokens_written = 0
        self.record: Record | None = None
        self._begin_sentence()

    def feed(self, lane: Lane) -> list[Query]:
        def add(prompt: list[int]) -> int:
            return lane.add_prompt(prompt, self._decoder.prompt_positions(len(prompt), self._history.length - 1))

        lane.begin_step(keep=self._history.cells | self.search.cells | self._prompt_cells)
        self._prompt_cells = self._prompt_cells or add(self._prompt)
        if self._trial:
            return self._trial.feed(lane, [self._prompt_cells, *map(add, self._trial.rivals)])
        return self.search.feed(lane, self._prompt_cells)

    def advance(self, choices: Sequence[Choices]) -> None:
        unclear: list[Fact] = []
        if self._trial:
            unclear, self._trial = self._trial.unclear(choices), None
        else:
            self.search.advance(choices)
            if self.search.beams:
                return
            best = self.search.best
            unclear = self._meaning.strays(best.text) if best else []
            if best and not unclear and (doubts := self._meaning.doubts(best.text)):
                rivals = [prompt_tokens(self._meaning.rival(fact), self._vocabulary) for fact in doubts]
                self._trial = Trial(best.tokens, self._history, doubts, rivals)
                return
        if self.search.best and not unclear:
            if self.search.best.slips and (easier := self._halves()):
                self._agenda.replace_first(easier)
            else:
                self._accept(self.search.best)
        else:
            self._try_again(unclear)
        if not self.record:
            self._begin_sentence()

    def _halves(self) -> list[Brief]:
        """Of a sentence with a slip, unless they might be worse: short of room, or the subject with nothing to say."""
        halves = [] if self._document.options.max_tokens else split(self._agenda.briefs[0])
        return [] if any(half.facts == (self._subject,) for half in halves) else halves

    def _accept(self, sentence: Beam) -> None:
        verse = self._style.is_verse(self._agenda.briefs[0])
        self._agenda.write(sentence.text, verse)
        self._style.write(sentence.text, verse)
        self._tokens += sentence.tokens
        self.tokens_written += len(sentence.tokens)
        self._history, self._mid_sentence, self._effort = sentence.path, False, Effort()

    def _try_again(self, unclear: list[Fact]) -> None:
        brief = self._agenda.briefs[0]
        if not (unclear or split(brief)):  # the final check does not notice that a reworded fact is missing
            unclear = self._finder.reworded(brief.facts)
        if self._versifies(brief):
            self._effort.after_verse(brief)
        elif briefs := self._effort.after_failure(brief, unclear, self._subject):
            self._agenda.replace_first(briefs)
        else:
            self._abandoned.append(self.search.draft)
            self._abandon(unclear or brief.spelled_out)

    def _abandon(self, unclear: Sequence[Fact]) -> None:
        """With nothing `unclear`, the document goes on, and the final check names what it lacks."""
        self._agenda.replace_first([])
        self._effort = Effort()
        if unclear:
            facts = "; ".join(f"{fact.label}: {fact.value}" for fact in unclear)
            message = f"No sentence made this clear: {facts}. Give it a plainer label, or a sentence of its own."
            self._finish(Failure(code="unclear_meaning", message=message))

    def _begin_sentence(self) -> None:
        brief = self._agenda.next_brief()
        if brief is None:
            return self._finish()
        goal = self._goal(brief)
        needed = goal.tokens_needed(goal.needs)
        room = natural = needed + max(self._spare_tokens(brief, goal), 2 * (brief.length or 0))
        if cap := self._document.options.max_tokens:
            least = [later.tokens_needed(later.needs) for later in map(self._goal, list(self._agenda.briefs)[1:])]
            spare = cap - self.tokens_written - needed - sum(least)
            if spare < 0:
                message = f"The keywords and facts need {cap - spare} tokens, but max_tokens is {cap}. Raise it."
                return self._finish(Failure(code="no_room", message=message))
            room = min(natural, needed + spare // len(self._agenda.briefs))
            if 2 * room < natural:
                brief = replace(brief, length=min(brief.length or room, max(3, room * 2 // 3)))
        self._effort.gave_up_verse |= room < _VERSE_TOKENS
        prompted = replace(brief, length=VERSE_WORDS) if self._versifies(brief) and not brief.report else brief
        self._prompt, self._prompt_cells = prompt_tokens(prompted, self._vocabulary), 0
        if len(self._prompt) > MAX_PROMPT_TOKENS:
            return self._shorten(brief)
        if self._history.length > HISTORY_TOKENS + len(self._vocabulary.opening):
            self._history = Path(0, 0, (*self._vocabulary.opening, *self._tokens[-HISTORY_TOKENS // 2 :]))
        self.search = self._new_search(brief, goal, min(room, self._decoder.max_positions - self._history.length))
        return None

    def _spare_tokens(self, brief: Brief, goal: Goal) -> int:
        """Besides its needs. A sentence that has only its labels to add soon shows whether it is lost."""
        if brief.report and not (brief.own_style or self._finder.reworded(brief.facts)):
            labels = " ".join(dict.fromkeys(readable(fact.label) for fact in brief.facts))
            return 14 + 5 * len(goal.needs) + len(self._vocabulary.encode_words(labels))
        return 24 + 6 * len(goal.needs) + 8 * len(brief.facts)

    def _new_search(self, brief: Brief, goal: Goal, room: int) -> Search:
        document = self._document
        written = "\n".join([document.context[-2000:], *self._agenda.sentences])
        diction = Diction(brief, document.facts, self._subject)
        guards = Guards(document, self._finder, self._bans, brief, self._subject, written)
        self._meaning = Meaning(brief, document.facts, self._subject, self._finder)
        cursors, prosody = self._style.controls(brief, self._versifies(brief), self._tokens)
        if self._effort.is_last and not prosody:  # the guarantee comes first: no steering or straying
            cursors, room = (), min(room, goal.tokens_needed(goal.needs) + _LAST_SPARE_TOKENS) if goal.needs else room
        new_sentence = not self._mid_sentence or bool(brief.heading)
        plain = brief.report and new_sentence and not (brief.own_style or prosody)
        proofreader = Proofreader(brief, document.facts, self._subject) if plain else None
        rules = Rules(goal, guards, diction, self._meaning, self._vocabulary, room, new_sentence, prosody, proofreader)
        start = Beam(self._history, goal.needs, cursors)
        return Search(rules, start, self._effort.tactic(document.options), self._random)

    def _versifies(self, brief: Brief) -> bool:
        return not self._effort.gave_up_verse and self._style.fits_line(brief)

    def _goal(self, brief: Brief) -> Goal:
        return Goal(brief, self._finder, self._vocabulary, name_of(self._subject))

    def _shorten(self, brief: Brief) -> None:
        if easier := split(brief):
            self._agenda.replace_first(easier)
            return self._begin_sentence()
        names = ", ".join([*(fact.label for fact in brief.facts), *brief.keywords])[:80]
        message = f"One sentence cannot hold over {MAX_PROMPT_TOKENS} tokens of facts and keywords. Shorten: {names}."
        return self._finish(Failure(code="too_long", message=message))

    def _finish(self, failure: Failure | None = None) -> None:
        text = self._agenda.text
        verdict = check_text(self._as_given, text)
        if failure := failure or verdict.failure:
            draft = text or " ".join(self._abandoned) or None
            self.record = Record(
                id=self._document.id, status="failed", model=self._card.ref, error=failure, draft=draft
            )
        else:
            self.record = Record(
                id=self._document.id, status="succeeded", model=self._card.ref, text=text, spans=verdict.spans
            )
