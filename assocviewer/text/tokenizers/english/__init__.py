"""Alphabetic words as plain tokens: one base form for each form, and two classes.

The `paper` preset counts these. `steps` goes on from them to the words that a reader would name.
"""

from assocviewer.text.lexicon import Entry, Trait, WordClass, word_set
from assocviewer.text.tokenizers.english.dictionary import CLOSED_CLASS, base_forms

# The dictionary also has these as nouns, or as forms of nouns, which they seldom are.
USUALLY_VERBS = word_set(
    """
    saw left felt fell lay spoke known given fallen bore drove stuck bent comes coming sitting
    taking saying doing standing living turning running holding passing following finding working
    burning hanging flying beating bearing resting breathing cutting facing closing waking
    """
)
KNOWN, GUESSED = int(Trait.ALPHABETIC), int(Trait.ALPHABETIC | Trait.GUESSED)
EXCEPTIONS = {"an": "a", "better": "good", "best": "good", "leaves": "leaf"}


def describe(form: str) -> Entry:
    if form[0].isdigit():
        return Entry(form, form, WordClass.NUMERAL, traits=KNOWN)
    stem = form if form == "let's" else form.removesuffix("'s")
    word = (base := _base_form(stem)) or stem
    is_contraction = word.endswith(("n't", "'ll", "'re", "'ve", "'d", "'m"))
    if is_contraction or word in CLOSED_CLASS:
        return Entry(form, word, WordClass.ENGLISH_FUNCTION, traits=KNOWN)
    return Entry(form, word, WordClass.ENGLISH_CONTENT, traits=KNOWN if base else GUESSED)


def _base_form(form: str) -> str | None:
    """With no tagger, a form is read as a noun if it can be, so "building" stays whole."""
    if form in EXCEPTIONS or form in CLOSED_CLASS:
        return EXCEPTIONS.get(form, form)
    if listed := base_forms().get(form):
        for part in ("verb",) if form in USUALLY_VERBS else ("aux", "noun", "verb", "adj", "adv"):
            if part in listed:
                return listed[part].partition("/")[0].lower()
    return None
