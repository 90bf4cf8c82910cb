"""Settles a zine's front matter: finds its files, and fills in what was left out."""

from contextlib import suppress
from pathlib import Path

from generator.army.look import Art
from generator.army.model import Army
from generator.army.resolving.context import Context, Unusable
from generator.messages import say
from generator.rules.core.names import as_title
from generator.schema.files.located import Origin
from generator.schema.specs.looks import ArtSpec
from generator.schema.specs.validate import Entry
from generator.zine.formats import ZineSize
from generator.zine.model import Settings
from generator.zine.reading.files import find_picture, find_theme
from generator.zine.reading.front_matter import FrontMatter


def settings_of(front: Entry[FrontMatter], army: Army | None, context: Context) -> Settings:
    spec, origin = front.spec, front.origin
    if not (spec.lettering or spec.cover) and front.whole:
        what = say("'lettering: false' needs a cover of your own. Add 'cover: picture.jpg'.")
        context.refuse(origin.at("lettering"), what)
    theme = army.print_settings.theme if army else Settings.theme
    return Settings(
        title=spec.title or (army and army.title) or title_from(origin.file),
        subtitle=spec.subtitle,
        author=spec.author,
        publisher=spec.publisher,
        blurb=spec.blurb,
        artists=tuple(spec.artists),
        copyright=spec.copyright,
        credits=spec.credits,
        language=spec.language or (army.print_settings.language if army else Settings.language),
        size=spec.size or usual_size(army),
        columns=spec.columns,
        paper=spec.paper,
        theme=find_theme(spec.theme, origin.at("theme"), context) if spec.theme else theme,
        cover=_art(spec.cover, origin.at("cover"), context),
        back_cover=_art(spec.back_cover, origin.at("back_cover"), context),
        logo=_art(spec.logo, origin.at("logo"), context),
        isbn=spec.isbn,
        code=spec.code,
        lettering=spec.lettering,
        filler=spec.filler,
        drop_caps=spec.drop_caps,
        texture=spec.texture,
        pages=spec.pages,
        pages_place=origin.at("pages").place if spec.pages else None,
    )


def usual_size(army: Army | None) -> ZineSize:
    """Half a sheet of the paper that the army's cards are printed on."""
    return "a5" if army and army.print_settings.paper == "a4" else Settings.size


def title_from(path: Path) -> str:
    words = path.resolve().stem.replace("-", " ").replace("_", " ")
    return as_title(words)


def _art(spec: ArtSpec | None, origin: Origin, context: Context) -> Art | None:
    if spec:
        at_file = origin.at("file")
        with suppress(Unusable):
            file = find_picture(spec.file, at_file, context)
            return Art(file, at_file.place, spec.focus, spec.artist)
    return None
