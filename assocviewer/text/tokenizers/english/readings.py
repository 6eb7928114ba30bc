"""What an English form can be out of context: its classes, and its base form in each."""

import re
from collections.abc import Container

import numpy as np

from assocviewer.text.lexicon import WordClass, word_set
from assocviewer.text.tokenizers.english.dictionary import (
    CLOSED_CLASS,
    base_form,
    base_forms,
    usual_tags,
)

NOUN, VERB, VERB_S, PAST, GERUND, ADJECTIVE, ADVERB, FUNCTION, NAME, NUMBER, LETTER = range(11)
"""The readings that a form can have."""
VERBS = frozenset([VERB, VERB_S, PAST, GERUND])
CLASS_OF = np.array(
    [
        WordClass.NOUN,
        *[WordClass.VERB] * 4,
        WordClass.ADJECTIVE,
        WordClass.ADVERB,
        WordClass.ENGLISH_FUNCTION,
        WordClass.PROPER_NOUN,
        WordClass.NUMERAL,
        WordClass.OTHER,
    ],
    np.uint8,
)
Readings = dict[int, str]
"""The base form under each reading that a form can have, the commonest reading first."""

TAGS = {
    tag: reading
    for reading, tags in {
        NOUN: "NN NNS",
        VERB: "VB VBP",
        VERB_S: "VBZ",
        PAST: "VBD VBN",
        GERUND: "VBG",
        ADJECTIVE: "JJ JJR JJS",
        ADVERB: "RB RBR RBS",
        FUNCTION: "IN DT PRP PRP$ MD CC WRB WP WP$ WDT TO UH",
        NAME: "NNP NNPS",
        NUMBER: "CD",
    }.items()
    for tag in tags.split()
}
TITLES = word_set("mr mrs ms dr mme messrs")
FUNCTION_WORDS = {
    **{
        word: word
        for word in CLOSED_CLASS
        | TITLES
        | word_set(
            """
            else enough etc e.g. i.e. vs viz cf et al a.m. p.m. hence thence thereof therein thereby
            thereto hereby herein herewith heretofore hereafter thine thyself tis twas okay um erm
            mm hmm de gonna wanna gotta cannot dont doesnt didnt isnt wasnt ive former latter
            """
        )
    },
    "an": "a",
    "others": "other",
    "ones": "one",
    "hath": "have",
    "hast": "have",
    "doth": "do",
    **dict.fromkeys(["am", "is", "are", "was", "were", "been", "being"], "be"),
    **dict.fromkeys(["has", "had", "having"], "have"),
    **dict.fromkeys(["does", "did", "done", "doing"], "do"),
}
LOOKS_PLURAL = re.compile(
    r"[a-z]*[aeiouy][a-z]*([a-z]([bdgklmnprt]|[cgklnv]e)|([dfkp]|gg|th)ie|ji)s"
)
NO_PLURAL = ("ss", "us", "sis", "tis", "xis")
CONTRACTED = ("n't", "'ll", "'re", "'ve", "'d", "'m")
# Plural in form, with a meaning that the singular lacks.
UNCOUNTED = word_set(
    """
    goods media means thanks statistics troops trousers clothes headquarters whereabouts premises
    savings earnings surroundings belongings proceedings odds ethics politics economics physics
    """
)
# The word lists take these for verbs, but most of their uses describe somebody or something.
ADJECTIVES = word_set(
    """
    amazed annoyed astonished bored confused delighted depressed disappointed disgusted
    dissatisfied embarrassed excited exhausted frightened frustrated impressed pleased relaxed
    satisfied scared shocked surprised thrilled tired worried annoying boring confusing
    disappointing frustrating relaxing satisfying surprising welcoming
    complicated crowded detailed experienced talented
    """
)
IRREGULAR: dict[str, Readings] = {
    "leaves": {VERB_S: "leave", NOUN: "leaf"},
    "later": {ADVERB: "later"},
    **{form: {NOUN: form} for form in UNCOUNTED},
    **{form: {FUNCTION: word} for form, word in FUNCTION_WORDS.items()},
}
"""Where the word lists are not asked."""


def readings_of(form: str, attested: Container[str] = ()) -> Readings:
    """`attested` holds the corpus's forms, which vouch for a base form that no list has."""
    if form in IRREGULAR:
        return IRREGULAR[form]
    if "'" in form:
        if form.endswith(CONTRACTED) or form == "let's":
            return {FUNCTION: form}
        if form.endswith("'s"):
            readings = readings_of(form[:-2], attested)
            return {NOUN: readings[NOUN]} if NOUN in readings else readings
    if len(form) == 1:
        return {LETTER: form}
    tag = "JJ" if form in ADJECTIVES else usual_tags().get(form, "")
    usual = TAGS.get(tag)
    if usual == NUMBER:
        return {NUMBER: form}
    if not (parts := base_forms().get(form)):
        return _guessed(form, usual, attested)
    listed = _listed(form, parts)
    if tag == "NN" and not form.endswith(("s", "en", "people")):
        listed[NOUN] = form  # Graffiti is not graffito.
    if usual in VERBS and usual not in listed:
        usual = next((reading for reading in listed if reading in VERBS), None)
    if usual is None or usual == NAME or (usual == FUNCTION and tag != "IN"):
        return listed or {NOUN: form}
    return {usual: form, **listed}


def _listed(form: str, parts: dict[str, str]) -> Readings:
    """With no usual tag, a participle comes before an adjective, and one in -ing before a noun."""
    noun, verb, readings = parts.get("noun"), parts.get("verb"), {}
    if verb and form.endswith("ing") and not verb.startswith(form):
        readings[GERUND] = verb
    if noun:
        readings[NOUN] = noun
    if verb and GERUND not in readings:
        bases = verb.split("/")
        readings[VERB if bases[0] == form else VERB_S if form[-1] == "s" else PAST] = verb
        if form in bases:  # As in "to found" and "to lay".
            readings[VERB] = form
    if adjective := parts.get("adj"):
        readings[ADJECTIVE] = adjective
    if adverb := parts.get("adv"):
        # The list leaves some comparative adverbs as they are, and reduces the others.
        readings[ADVERB] = adjective if adjective and adverb == form else adverb
    for reading, bases_given in readings.items():
        if "/" in bases_given:
            readings[reading] = bases_given.partition("/")[0]
    return readings


def _guessed(form: str, usual: int | None, attested: Container[str]) -> Readings:
    """A name, or a word that is too new or too technical for the list of base forms."""
    if usual is None:
        capitalised = form.capitalize()
        if tag := usual_tags().get(capitalised):
            if tag == "JJ" or base_form(capitalised, "adj"):
                return {ADJECTIVE: form}
            singular = base_form(capitalised, "noun") if tag in ("NNPS", "NNS") else None
            if singular or tag == "NNP":
                return {NAME: (singular or form).lower()}
    elif usual >= ADJECTIVE:
        return {usual: form}
    if form[-1] == "s":
        if singular := _singular(form, attested, is_new=usual is None):
            return {VERB_S if usual == VERB_S else NOUN: singular}
    elif form.endswith(("ed", "ing")) and len(form) > 5:
        if verb := _verb(form, attested):
            return {PAST if form[-1] == "d" else GERUND: verb}
    elif usual is None and form.endswith("ly"):
        return {ADVERB: form}
    return {usual or NOUN: form}


def _singular(form: str, attested: Container[str], is_new: bool) -> str | None:
    tags, stems = usual_tags(), [form[:-1]]
    if form.endswith("ies"):
        stems.insert(0, form[:-3] + "y")
    elif form.endswith(("ses", "xes", "ches", "shes")):
        stems.append(form[:-2])
    for stem in () if form.endswith(NO_PLURAL) else stems:
        if len(stem) > 2 and (stem in attested or stem in tags) and stem not in FUNCTION_WORDS:
            return stem
    # A compound inflects as its last part does: smartphones, tablespaces.
    for cut in range(2, len(form) - 4):
        if tags.get(form[cut:]) == "NNS" and (last := base_form(form[cut:], "noun")):
            return form[:cut] + last
    return form[:-1] if is_new and LOOKS_PLURAL.fullmatch(form) else None


def _verb(form: str, attested: Container[str]) -> str | None:
    """The stem of a form in -ed or -ing. A listed verb is likelier than any other word."""
    stem = form[:-2] if form[-1] == "d" else form[:-3]
    stems = [stem + "e", stem, stem[:-1]] if stem[-1] == stem[-2] else [stem + "e", stem]
    known = [stem for stem in stems if len(stem) > 2 and (stem in attested or stem in usual_tags())]
    verbs = [stem for stem in known if base_form(stem, "verb") == stem]
    # Broking is not from broke, which is an inflection itself.
    return next(iter(verbs or [stem for stem in known if not base_form(stem, "verb")]), None)
