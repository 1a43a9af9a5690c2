"""Which version each name in a job's options stands for, and whether those versions go together."""

from collections.abc import Container, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from keywright.shared.attributes import Attribute, bare_name
from keywright.shared.catalog import Card, Kind
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.plan import Paragraph, Part
from keywright.shared.records import Document, Failure
from keywright.shared.registry import Registry

UNKNOWN_MODEL = "unknown_model"

Holder = TypeVar("Holder", Options, Paragraph, Part)


class Pinner:
    """For one submission. Asks the registry once for each name. Raises Refused if the job's options do not pass.

    With `keep`, the shipped versions are copied to storage.
    """

    def __init__(self, registry: Registry, options: Options, *, keep: bool) -> None:
        self._registry, self._options = registry, options
        self._find = registry.pin if keep else registry.find
        self._found: dict[tuple[str, Kind], Card | str] = {}  # or why there is none
        self.pins: dict[str, str] = {}  # each name as it was given -> NAME@VERSION
        self._model = self._pin_model(options)
        self._pin_attributes(options, self._model)

    def vetted(self, document: Document) -> Document:
        """With a problem, if a choice of the row's own does not pass."""
        own, usual = document.options, self._options
        if own.model == usual.model and own.attributes is usual.attributes and own.plan is usual.plan:
            return document
        code = UNKNOWN_MODEL
        try:
            model = self._pin_model(own)
            code = "bad_attribute"
            self._pin_attributes(own, model)
        except Refused as refusal:
            problem = document.problem or Failure(code=code, message=str(refusal))
            return document.model_copy(update={"problem": problem})
        return document

    def check_tokenizer(self, card: Card, model: Card | None = None) -> None:
        """Refuses a discriminator that cannot steer this prompt model, by default the job's."""
        model = model or self._model
        remedy = f"one with `keywright train discriminator DATA --name NAME --base {model.base}`"
        if not (tokenizer := self._tokenizer(model)):
            raise Refused(f"No discriminator is known to share the tokenizer of {model.ref}. Train {remedy}.")
        if self._tokenizer(card) != tokenizer:
            fitting = [other.ref for other in self._cards if other.steering and self._tokenizer(other) == tokenizer]
            choice = f"Choose one of: {', '.join(fitting)}. Or train" if fitting else "Train"
            raise Refused(
                f"The attribute {card.ref} is for another tokenizer than that of {model.ref}. {choice} {remedy}. "
                f"{{{card.name}: null}} switches it off."
            )

    def _pin_model(self, options: Options) -> Card:
        model = self._card(options.model, "prompt")
        self.pins[options.model] = model.ref
        return model

    def _pin_attributes(self, options: Options, model: Card) -> None:
        pins = {}
        for ref, wish in _wishes(options):
            card = self._card(ref, "discriminator")
            if wish.weight != 0:
                self.check_tokenizer(card, model)
                _check_value(card, wish)
            pins[ref] = card.ref
        self.pins |= pins

    def _card(self, ref: str, kind: Kind) -> Card:
        if (ref, kind) not in self._found:
            try:
                self._found[ref, kind] = self._find(ref, kind).card
            except Refused as refusal:
                self._found[ref, kind] = str(refusal)
        if isinstance(found := self._found[ref, kind], str):
            raise Refused(found)
        return found

    def _tokenizer(self, card: Card) -> str | None:
        """A card from before format 4 names none, but another for the same base may."""
        if card.tokenizer:
            return card.tokenizer
        same_base = (other for other in self._cards if other.base_fingerprint == card.base_fingerprint)
        return next((other.tokenizer for other in same_base if other.tokenizer), None)

    @cached_property
    def _cards(self) -> list[Card]:
        return [version.card for version in self._registry.versions()]


def attribute_refs(options: Options) -> list[str]:
    """Each name once, those of the plan too."""
    return list(dict.fromkeys(ref for ref, _ in _wishes(options)))


def with_pinned_attributes(document: Document, pins: Mapping[str, str]) -> Document:
    """Names a version for each. Those that would never steer are left out, so that nothing loads them."""
    if not (wishes := list(_wishes(document.options))):
        return document
    steering = set() if document.problem else {bare_name(ref) for ref, wish in wishes if wish.weight != 0}
    return document.model_copy(update={"options": renamed(document.options, pins, steering)})


def renamed(holder: Holder, pins: Mapping[str, str], only: Container[str] | None = None) -> Holder:
    """With its attributes, and those of its parts, under their versions. `only` gives the bare names to keep."""
    update: dict[str, object] = {}
    if holder.attributes:
        kept = (ref for ref in holder.attributes if only is None or bare_name(ref) in only)
        update["attributes"] = {pins.get(ref, ref): holder.attributes[ref] for ref in kept}
    if isinstance(holder, Options) and holder.plan:
        update["plan"] = tuple(renamed(paragraph, pins, only) for paragraph in holder.plan)
    if isinstance(holder, Paragraph) and holder.sentences:
        update["sentences"] = tuple(renamed(sentence, pins, only) for sentence in holder.sentences)
    return holder.model_copy(update=update)


def pinned_model(document: Document, pins: Mapping[str, str], usual: str) -> str:
    """A row whose own model was refused gets its failed record under the job's."""
    if document.problem and document.problem.code == UNKNOWN_MODEL:
        return usual
    return pins.get(document.options.model, usual)


def _wishes(options: Options) -> Iterator[tuple[str, Attribute]]:
    yield from options.attributes.items()
    for paragraph in options.plan:
        for part in (paragraph, *paragraph.sentences):
            yield from part.attributes.items()


def _check_value(card: Card, wish: Attribute) -> None:
    assert card.steering
    if card.steering.task == "label":
        wish.label(card.name, card.steering.labels)
    elif card.steering.task == "topic":
        wish.words(card.name)
    else:
        wish.is_on(card.name)
