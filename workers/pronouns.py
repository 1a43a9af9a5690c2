"""What a report may call its subject."""

from collections.abc import Sequence

from keywright.shared.labels import readable
from keywright.shared.records import Fact
from keywright.workers.grouping import kind
from keywright.workers.words import label_stems

_IT, _THEY = frozenset(["it", "its"]), frozenset(["they", "their"])
_HE, _SHE = frozenset(["he", "his"]), frozenset(["she", "her"])
_GENDERS = dict.fromkeys(("m", "male", "man", "mr"), _HE) | dict.fromkeys(("f", "female", "woman", "mrs", "ms"), _SHE)
_GENDER_LABELS = frozenset(["sex", "gender", "title", "salutation"])
_PERSONS = """
employee member patient student pupil player athlete runner swimmer rider bowler batter author artist songwriter officer
rep representative manager nurse doctor teacher tutor applicant candidate volunteer technician engineer inspector person
"""
_PERSONAL_LABELS = ("sex", "gender", "occupation", "job title", "given name", "first name", "surname", "family name")
_GROUPS = frozenset(["team", "club", "band", "crew", "squad"])


def gendered_pronouns(row: Sequence[Fact]) -> frozenset[str]:
    """Those that the row supports."""
    values = (fact.value.lower().rstrip(".") for fact in row if _GENDER_LABELS.intersection(_words(fact)))
    return next((_GENDERS[value] for value in values if value in _GENDERS), frozenset())


def unsuitable_pronouns(row: Sequence[Fact], subject: Fact | None) -> frozenset[str]:
    if not subject or subject.about:  # triples are about many things
        return frozenset()
    if any(_is_counterpart(fact, subject) for fact in row):
        return _THEY | {"its"}
    noun = next((word for word in reversed(_words(subject)) if word != "name"), None)
    personal = any(fact.value == "human" or readable(fact.label).endswith(_PERSONAL_LABELS) for fact in row)
    if (personal and noun is None) or noun in _PERSONS.split():
        return _IT | (_THEY if gendered_pronouns(row) else frozenset())
    return frozenset() if noun in _GROUPS else _THEY


def _is_counterpart(fact: Fact, subject: Fact) -> bool:
    """As the away team is of the home team. A pronoun might mean either."""
    own, other = label_stems(subject), label_stems(fact)
    alike = kind(fact) == kind(subject) and _words(fact)[-1:] == _words(subject)[-1:] != ["name"]
    return alike and bool(own - other and other - own)


def _words(fact: Fact) -> list[str]:
    return readable(fact.label).lower().split()
