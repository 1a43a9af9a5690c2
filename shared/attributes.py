"""What a user asks of each discriminator."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import (
    AliasChoices,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from keywright.shared.cells import shown, split_phrases
from keywright.shared.errors import Refused

MAX_ATTRIBUTES = 8
MAX_TOPIC_WORDS = 1000
EXAMPLE = "{formal: true, topic: [orbit, launch]}"

Wish = TypeVar("Wish")  # an Attribute, or one as it is written

_VALUE_KEYS = ("value", "words", "label")
_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20_000)]
_ANSWERS = {**dict.fromkeys(("true", "yes", "y", "1"), True), **dict.fromkeys(("false", "no", "n", "0"), False)}


class Attribute(BaseModel):
    """Written as its value alone, or as {value: ..., weight: ...}."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    value: StrictBool | _Text | Annotated[tuple[_Text, ...], Field(max_length=MAX_TOPIC_WORDS)] = Field(
        True, validation_alias=AliasChoices(*_VALUE_KEYS)
    )
    weight: float | None = Field(None, ge=0, le=100)  # default: that of the discriminator's card

    @model_validator(mode="before")
    @classmethod
    def _from_value(cls, given: Any) -> Any:
        if given is None:
            return {"weight": 0}
        if not isinstance(given, Mapping):
            return given if isinstance(given, cls) else {"value": given}
        if given.keys() - {*_VALUE_KEYS, "weight"} or len(given.keys() - {"weight"}) > 1:
            raise ValueError("as an object it has one `value` and a `weight`, as in {value: true, weight: 2}")
        return given

    @field_validator("value", mode="wrap")
    @classmethod
    def _one_message(cls, given: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(given)
        except ValidationError:
            raise ValueError(f"it must be true, false, a label or a list of up to {MAX_TOPIC_WORDS:,} words") from None

    @property
    def answer(self) -> bool | None:
        """None unless the value is a yes or a no."""
        return _ANSWERS.get(str(self.value).lower())

    def is_on(self, name: str) -> bool:
        """For one that is only switched on or off. Raises Refused."""
        if self.answer is None:
            raise Refused(f"The attribute {name} takes true or false, as in {{{name}: true}}.")
        return self.answer

    def words(self, name: str) -> tuple[str, ...]:
        """Those of a topic. Raises Refused."""
        if self.answer:
            raise Refused(f"The attribute {name} takes words, as in {{{name}: [orbit, launch]}}.")
        if isinstance(self.value, bool) or self.answer is False:
            return ()
        return tuple(split_phrases(self.value)) if isinstance(self.value, str) else self.value

    def label(self, name: str, labels: tuple[str, ...]) -> int:
        """Which of a discriminator's labels is wanted. Raises Refused."""
        keys = [label.casefold() for label in labels]
        if (key := str(self.value).casefold()) in keys:
            return keys.index(key)
        answers = [_ANSWERS.get(key) for key in keys]
        if len(keys) == 2 and bare_name(name) in keys:  # {urgent: false}, where the labels are urgent and calm
            answers = [key == bare_name(name) for key in keys]
        if self.answer is not None and self.answer in answers:
            return answers.index(self.answer)
        raise Refused(f"The attribute {name} takes one of: {', '.join(labels)}. It was given {shown(str(self.value))}.")


def is_named(given: Any) -> bool:
    return isinstance(given, Mapping) and all(isinstance(ref, str) and ref for ref in given)


def _checked(given: Any) -> Any:
    if not is_named(given):
        raise ValueError(f"it must be an object of names and values, such as {EXAMPLE}")
    if len(given) > MAX_ATTRIBUTES:
        raise ValueError(f"it names {len(given)} attributes. Keep at most {MAX_ATTRIBUTES}")
    for name, count in Counter(map(bare_name, given)).items():
        if count > 1:
            raise ValueError(f"it names {shown(name)} twice. Keep one version")
    return given


Attributes = Annotated[dict[str, Attribute], BeforeValidator(_checked)]  # by NAME or NAME@VERSION


def bare_name(ref: str) -> str:
    return ref.partition("@")[0]


def overlaid(*layers: Mapping[str, Wish]) -> dict[str, Wish]:
    """A later layer replaces only the attributes that it names, in whichever version."""
    named: dict[str, dict[str, Wish]] = {}
    for layer in layers:
        own: dict[str, dict[str, Wish]] = {}  # two versions in one layer both stay, so that validation refuses them
        for ref, wish in layer.items():
            own.setdefault(bare_name(ref), {})[ref] = wish
        named |= own
    return {ref: wish for versions in named.values() for ref, wish in versions.items()}
