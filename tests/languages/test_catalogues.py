"""Every language has every message, with the gaps, figures and marks of its source."""

import re
import shutil

import pytest
from babel.messages.catalog import Catalog

from generator.resources import CATALOGUES
from generator.schema import languages
from generator.schema.languages import BRACE_FORMAT, ENGLISH, LANGUAGES, catalogues_of, forms
from scripts.catalogue_faults import faults, faults_of
from scripts.catalogues import sources

TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]


def keys_of(catalogs):
    return {
        (entry.context, forms(entry.id), BRACE_FORMAT in entry.flags)
        for catalog in catalogs
        for entry in catalog
        if entry.id
    }


def test_every_catalogue_is_up_to_date():
    wanted = keys_of(sources().values())
    assert {"de", "es", "fr"} <= set(TRANSLATED)
    for language in TRANSLATED:
        assert keys_of(catalogues_of(language)) == wanted, "Run: python scripts/catalogues.py"


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_translation_keeps_what_its_source_says(language):
    assert [(entry.id, fault) for entry, fault in faults_of(language)] == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("**Biss** {dc}: 2W6 +1 in {{ft 5}}†", None),
        ("", "it is not translated"),
        ("**Biss** {sg}: 2W6 +1 in {{ft 5}}†", "its gaps differ"),
        ("**Biss** {dc}: 2d6 +1 in {{ft 5}}†", "its dice differ"),
        ("**Biss** {dc}: 2W6 -1 in {{ft 5}}†", "its numbers differ"),
        ("**Biss** {dc}: 2W6 +1 in {{ft 10}}†", "its marks differ"),
        ("**Biss** {dc}: 2W6 +1 in {{ft 5}}", "its marks differ"),
        ("{dc} **Biss**: 2W6 +1 in {{ft 5}}†", "its **label** must come first"),
    ],
)
def test_each_kind_of_fault_is_found(translation, fault):
    catalog = Catalog("de")
    catalog.add("**Bite** {dc}: 2d6 +1 within {{ft 5}}†", translation, flags=[BRACE_FORMAT])
    assert [found for _, found in faults(catalog, "W")] == ([fault] if fault else [])


def test_french_marks_never_start_a_line():
    texts = (text for c in catalogues_of("fr") for e in c if e.id for text in forms(e.string))
    assert [text for text in texts if re.search(r" [:;!?»]|« ", text)] == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('msgstr "SG {dc}"', 'msgstr "SG {sg}"', "The translation of 'DC {dc}' has other gaps"),
        ('msgstr "SG {dc}"', 'msgtsr "SG {dc}"', "This is no catalogue"),
    ],
)
def test_a_slip_in_a_correction_is_named(muster, army, monkeypatch, tmp_path, old, new, said):
    shutil.copytree(CATALOGUES / "de", tmp_path / "de")
    file = tmp_path / "de" / "pages.po"
    file.write_text(file.read_text().replace(old, new))
    monkeypatch.setattr(languages, "CATALOGUES", tmp_path)
    monkeypatch.setattr(languages, "catalogues_of", languages.catalogues_of.__wrapped__)
    languages.translations_of.cache_clear()
    result = muster(
        "build", army("base: guard"), "--language", "de", "-o", tmp_path / "o", status=1
    )
    assert f"{file}" in result.stderr and said in result.stderr
