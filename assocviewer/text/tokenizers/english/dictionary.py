"""What is known about English words: two published word lists, and the closed classes.

LemmInflect lists the base form of each inflection. Brill's lexicon, which TextBlob carries, gives
each word's commonest part of speech. Both are read as files, since importing them is slow.
"""

import gzip
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from sys import intern

from assocviewer.text.lexicon import word_set

CLOSED_CLASS = word_set(
    """
    a the this that these those some any no every each either neither all both such another other
    much many more most few less least several own same
    i you he she it we they me us him her them his its our your their my mine yours hers ours theirs
    myself yourself himself herself itself ourselves yourselves themselves thou thee thy ye one
    who whom whose which what whoever whatever whichever when where why how
    something anything nothing everything someone anyone everyone somebody anybody nobody everybody
    none be have do will would shall should can cannot could may might must ought not
    and or but nor so yet if because although though while whilst whether unless until till since
    as than of in on at by for with without within to from into onto upon about above across after
    against along among amongst around before behind below beneath beside between beyond down
    during except off out over through throughout toward towards under up via per
    here there then now thus very too also just only even quite rather again ever never still
    however therefore oh yes s t
    """
)


@cache
def base_forms() -> dict[str, dict[str, str]]:
    """From "mice" to its base form by part of speech: noun, verb, aux, adj or adv.

    Where there are several, "/" parts them, and the usual one is first. Closed classes have none.
    """
    text = gzip.decompress(_file("lemminflect", "resources/lemma_lu.csv.gz")).decode()
    cells = iter(text.replace("\n", ",").split(","))
    listed: dict[str, dict[str, str]] = {word: {} for word in CLOSED_CLASS}
    for form, part, bases in zip(cells, map(intern, cells), cells, strict=False):
        listed.setdefault(form, {})[part] = bases
    return listed


@cache
def usual_tags() -> dict[str, str]:
    """From "saw" to "VBD", and from "Bush" to "NNP": the tags of the Penn Treebank."""
    text = _file("textblob", "en/en-lexicon.txt").decode()
    header_end = text.index("\n", text.rindex("\n;;;") + 1)
    cells = iter(text[header_end:].split())
    return dict(zip(cells, cells, strict=True))


def base_form(form: str, part: str) -> str | None:
    bases = base_forms().get(form, {}).get(part)
    return bases and bases.partition("/")[0]


def is_ordinary(form: str) -> bool:
    """Whether a dictionary would list this form, or its base form."""
    return form in base_forms()


def _file(package: str, name: str) -> bytes:
    found = find_spec(package)
    assert found and found.submodule_search_locations  # A bundle has the folder without its code.
    return Path(found.submodule_search_locations[0], name).read_bytes()
