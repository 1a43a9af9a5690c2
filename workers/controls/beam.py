"""A sentence in the making, and the rules by which it grows."""

import math
from dataclasses import dataclass, replace

from keywright.shared.sentences import ends_sentence
from keywright.workers.controls.diction import Diction
from keywright.workers.controls.goal import Goal, Trail
from keywright.workers.controls.grammar import Proofreader
from keywright.workers.controls.guards import Guards, dangles
from keywright.workers.controls.meaning import Meaning
from keywright.workers.controls.style import Prosody
from keywright.workers.engine.lane import Path
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.steering import Cursors, extended

_SLIP = -5.0  # nats
_WORD_TOKENS = 6  # with less room to spare, no name or number is begun that might not be finished
_WORDS_FOR_NEED = 2  # a keyword, and a word to join it
_REPEAT = 4  # no run of this many tokens comes twice in a sentence, unless a keyword or value holds it


@dataclass(slots=True)
class Beam:
    path: Path
    missing: frozenset[int]
    cursors: Cursors = ()
    tokens: tuple[int, ...] = ()
    text: str = ""
    score: float = 0.0
    trails: tuple[Trail, ...] = ()
    finished: bool = False
    under_way: bool = False  # partway through a missing need
    slips: int = 0


@dataclass(frozen=True)
class Rules:
    goal: Goal
    guards: Guards
    diction: Diction
    meaning: Meaning
    vocabulary: Vocabulary
    room: int  # tokens
    new_sentence: bool  # False where it completes the context's last sentence
    prosody: Prosody | None = None
    proofreader: Proofreader | None = None

    def runs_long(self, beam: Beam) -> bool:
        """Whether what is missing should come soon."""
        length = self.diction.length
        words_left = length - len(beam.text.split()) if length else math.inf
        return 2 * len(beam.tokens) > self.room or words_left < _WORDS_FOR_NEED * len(beam.missing)

    def next_steps(self, beam: Beam) -> dict[int, list[Trail]]:
        if not beam.missing:
            endings = self.prosody.endings(beam.text) if self.prosody else []
            return {token: [] for token in (self.vocabulary.full_stop, *endings)} if beam.tokens else {}
        return self.goal.next_steps(beam.missing, beam.trails, opening=self.new_sentence and not beam.tokens)

    def grow(self, parent: Beam, token: int, score: float, trails: list[Trail]) -> Beam | None:
        """The beam after `token`, or None if that breaks a rule. `trails` are those that the token follows."""
        piece = self.vocabulary.pieces[token]
        ended = not parent.missing and self.guards.ends_sentence(parent.text)
        if ended and (ends_sentence(piece) or piece[:2].strip().isupper()):
            # The last keyword brought its own full stop, as "U.S." does.
            return self._finished(replace(parent, score=score))
        if not trails and not self._may_follow(parent, token, piece):
            return None
        if trails and all(trail.done == 1 for trail in trails) and not self._may_pause(parent):
            return None
        known, trails = self.goal.known_tokens(trails) if trails else ((), trails)
        added = (token, *known)
        tokens = parent.tokens + added
        text = parent.text + piece
        if known or "\ufffd" in text:  # a character may span tokens
            text = self.vocabulary.decode(tokens)
        text = text.lstrip()
        if self.prosody and not self.prosody.allows(text, finished=False):
            return None
        cursors = parent.cursors and extended(parent.cursors, added)
        missing = self.goal.missing(text)
        under_way = bool(trails) and any(need in missing and done < len(spelt) for need, spelt, done in trails)
        slips = self.proofreader.slips(text) if self.proofreader and not self.goal.is_midway(trails) else parent.slips
        score += _SLIP * (slips - parent.slips)
        path = parent.path.plus(added)
        beam = Beam(path, missing, cursors, tokens, text, score, tuple(trails), under_way=under_way, slips=slips)
        if not trails and text.endswith((".", "!", "?")) and self.guards.ends_sentence(text):
            complete = not beam.missing and len(tokens) <= self.room and not self._ends_badly(parent)
            return self._finished(beam) if complete else None
        return beam if self._can_be_completed(beam, parent) else None

    def _finished(self, beam: Beam) -> Beam | None:
        if self.prosody and not self.prosody.allows(beam.text, finished=True):
            return None
        if not self.guards.accept(beam.text) or self.meaning.is_crossed(beam.text):
            return None
        return replace(beam, finished=True, score=beam.score + self.diction.doubt * len(self.meaning.doubts(beam.text)))

    def _can_be_completed(self, beam: Beam, parent: Beam) -> bool:
        spare = self.room - len(beam.tokens) - self.goal.tokens_needed(beam.missing, beam.trails)
        if spare < 0 or self.goal.contradicted(beam.text):
            return False
        if beam.under_way:  # "art" may be banned and still start the keyword "artist"
            return True
        if (
            self.diction.report
            and (beam.missing < parent.missing or not beam.missing)
            and self.meaning.is_lost(beam.text)
        ):
            return False
        if not beam.trails and (beam.missing - parent.missing or (not spare and dangles(beam.text))):
            return False  # "tram" would become "trams", or the sentence end in "the"
        return self.guards.allow(beam.text, whole=spare < _WORD_TOKENS)

    def _may_pause(self, beam: Beam) -> bool:
        """Whether a new phrase can start here."""
        return not beam.tokens or (bool(beam.text) and self.guards.allow(beam.text, whole=True))

    def _may_follow(self, parent: Beam, token: int, piece: str) -> bool:
        if not parent.tokens:
            return piece[0] == " " and not (self.new_sentence and piece[1:] and not piece[1].isupper())
        if parent.text.endswith("\ufffd") and parent.under_way:  # in the middle of a character
            return False
        if parent.text[-1:] in ("", " "):
            return piece[0].isdigit()
        if ")" in piece and not parent.under_way:
            return False
        if token not in parent.tokens:
            return True
        run = (*parent.tokens[1 - _REPEAT :], token)
        repeats = any(parent.tokens[start : start + _REPEAT] == run for start in range(len(parent.tokens)))
        return not repeats and not (token == parent.tokens[-1] and not piece.isdigit())

    def _ends_badly(self, parent: Beam) -> bool:
        return dangles(parent.text) and not any(not trail.rest for trail in parent.trails)
