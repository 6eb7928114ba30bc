"""Base forms of alphabetic words."""

from functools import cache
from typing import TYPE_CHECKING

from assocviewer.text.entries import Entry, WordClass

if TYPE_CHECKING:
    from simplemma.strategies import DefaultStrategy

# There is no English tagger, so the closed classes are listed. Association never reads this.
CLOSED_CLASS = frozenset(
    """
    a the this that these those some any no every each either neither all both such another other
    much many more most few less least several own same
    i you he she it we they him her them his its our your their my mine yours hers ours theirs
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
    """.split()  # noqa: SIM905
)
# The dictionary reads most two-letter words as fragments of others (ai as in ain't).
SHORT_INFLECTIONS = frozenset({"am", "an", "is", "me", "us"})


def describe(form: str) -> Entry:
    if form[0].isdigit():
        return Entry(form, form, WordClass.NUMERAL)
    word = form if form == "let's" else form.removesuffix("'s")
    if "'" not in word and word.isascii() and (len(word) > 2 or word in SHORT_INFLECTIONS):
        word = (_lemmatizer().get_lemma(word, "en") or word).lower()
    is_contraction = word.endswith(("n't", "'ll", "'re", "'ve", "'d", "'m"))
    is_closed = is_contraction or word in CLOSED_CLASS
    return Entry(form, word, WordClass.ENGLISH_FUNCTION if is_closed else WordClass.ENGLISH_CONTENT)


@cache
def _lemmatizer() -> "DefaultStrategy":
    from simplemma.strategies import DefaultStrategy

    return DefaultStrategy()
