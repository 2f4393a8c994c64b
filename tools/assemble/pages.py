"""Fills in the templates of the pages and the panels. A blank that is not filled is an error."""

import re
from pathlib import Path

import jinja2

from game.ai.levels import LEVELS
from game.app.documents.tree import MARKS
from game.app.storage.preferences import CHOICES, SIDES, USUAL_SIZES
from game.rules.setup import MOST_SCORE
from game.text import names
from game.text.levels import MANNERS
from tools.site.errors import ToolError

from .languages import ENGLISH, Language


class Templates:
    def __init__(self, root: Path, languages: list[Language]) -> None:
        self._language = ENGLISH
        self._jinja = jinja2.Environment(
            loader=jinja2.FileSystemLoader(root),
            extensions=["jinja2.ext.i18n"],
            undefined=jinja2.StrictUndefined,
            autoescape=True,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._jinja.policies["ext.i18n.trimmed"] = True
        self._jinja.install_gettext_callables(  # type: ignore[attr-defined]
            lambda english: self._language.say(english), None, newstyle=True
        )
        self._jinja.globals |= {
            "sizes": USUAL_SIZES,
            "sides": SIDES,
            "marks": MARKS,
            "most_score": MOST_SCORE,
            "choices": CHOICES,
            "languages": languages,
        }

    def render(self, name: str, language: Language, **blanks: object) -> bytes:
        self._language = language
        levels = {
            level: [language.say(each[level].english[0]) for each in (names.LEVELS, MANNERS)]
            for level in LEVELS
        }
        try:
            template = self._jinja.get_template(name)
            text = template.render(blanks, language=language, levels=levels)
        except jinja2.TemplateError as error:
            raise ToolError(f"The template {name} is wrong: {error}") from None
        return re.sub(r"\n\s+<", "\n<", text).encode()  # markup needs no indentation
