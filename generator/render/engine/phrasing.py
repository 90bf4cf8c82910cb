"""Words a template's own sentences, and the messages that it is given, in the theme's language."""

from markupsafe import Markup

from generator.messages import Listing, Message, Translatable, phrase, phrase_as, phrase_count
from generator.wording.locale import Locale


class Phrasing:
    """A template's sentence may hold markup. What fills its gaps is escaped."""

    def __init__(self, language: str) -> None:
        self._locale = Locale(language=language)

    def template_functions(self) -> dict[str, object]:
        return {
            "language": self._locale.language,
            "phrase": lambda *text, **values: self._markup(phrase(*text, **values)),
            "phrase_as": lambda *text, **values: self._markup(phrase_as(*text, **values)),
            "phrase_count": lambda *text, **values: self._markup(phrase_count(*text, **values)),
            "number": self._locale.number,
        }

    def printed(self, value: object) -> object:
        is_worded = isinstance(value, Message | Listing | Translatable)
        return self._locale.word(value) if is_worded else value

    def _markup(self, message: Message) -> Markup:
        values = {name: self._locale.gap(value) for name, value in message.values}
        return Markup(self._locale.pattern(message)).format_map(values)
