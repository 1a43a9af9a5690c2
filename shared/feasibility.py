"""Rows that no text can satisfy, found without a model."""

from keywright.shared.check import ban_phrases, keyword_phrases
from keywright.shared.facts import Answer, FactFinder
from keywright.shared.records import Document, Failure


def find_obstacle(document: Document) -> Failure | None:
    if document.problem:
        return document.problem
    if not (document.keywords or document.facts or document.context.strip()):
        return Failure(code="nothing_to_write", message="The row has no keywords, facts or context. Add at least one.")
    bans = ban_phrases(document)
    if not bans:
        return None
    needs = [(f"The keyword {phrase.name!r}", phrase.forms) for phrase in keyword_phrases(document)]
    needs += [(f"The heading {part.heading!r}", (part.heading,)) for part in document.options.plan if part.heading]
    finder = FactFinder(document)
    for fact in finder.required(document.facts):
        statement = finder.statement(fact)
        wording = statement.claim.wording if isinstance(statement, Answer) else fact.value
        needs.append((f"The fact {fact.label}: {fact.value}", (wording,)))
    for what, forms in needs:
        blockers = [next((ban for ban in bans if ban.find(form)), None) for form in forms]
        if blockers[0] and all(blockers):
            message = f"{what} holds {blockers[0].name!r}, which is to be avoided. Remove one of the two."
            return Failure(code="contradiction", message=message)
    return None
