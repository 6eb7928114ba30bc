"""The automatic steps from the tokenizer's short words to those that a reader would name."""

from collections.abc import Collection

from assocviewer.base.messages import Message
from assocviewer.base.progress import Progress
from assocviewer.text.draft import Draft, Step, Worded
from assocviewer.text.lexicon import Trait
from assocviewer.text.rules import Rules
from assocviewer.text.tokenizers import STANDARD, TOKENIZERS
from assocviewer.text.tokenizers.english import steps as english
from assocviewer.text.tokenizers.mecab.affixes import AFFIXES
from assocviewer.text.tokenizers.mecab.loanwords import LOANWORDS
from assocviewer.text.tokenizers.mecab.negation import NEGATION
from assocviewer.text.tokenizers.mecab.old_kana import OLD_KANA
from assocviewer.text.tokenizers.mecab.spellings import SPELLINGS
from assocviewer.text.tokens import Tokens

STEPS = {
    step.name: step for step in (*english.STEPS, OLD_KANA, LOANWORDS, AFFIXES, NEGATION, SPELLINGS)
}
"""In the order in which they are taken."""
DEFAULT_WORDING = tuple(STEPS)


def steps_for(tokens: Tokens, wording: Collection[str]) -> list[Step]:
    """Text that the user split has the words that the user wanted."""
    wanted = wording if tokens.tokenizer == STANDARD else ()
    return [step for name, step in STEPS.items() if name in wanted]


def counted_tokens(tokens: Tokens, wording: Collection[str]) -> Tokens:
    """Without the step for loanwords, the dictionary's symbols are all left out."""
    is_symbol = tokens.lexicon.having(Trait.LETTER_NAME)
    if LOANWORDS.name in wording or not is_symbol.any():
        return tokens
    draft = Draft(tokens)
    draft.remove(draft.where(is_symbol))
    return draft.finished()


def reworded(tokens: Tokens, steps: list[Step], rules: Rules, progress: Progress) -> Worded:
    draft = Draft(tokens, rules.exceptions)
    for done, step in enumerate(steps):
        progress(Message("Listing the words"), done / len(steps))
        draft.step = step.name
        step.apply(draft)
    return draft.worded()


def method_sentences(tokens: Tokens, wording: Collection[str], rules: Rules) -> list[Message]:
    """How the words were found, for the method section of a paper."""
    steps = steps_for(tokens, wording)
    sentences = [TOKENIZERS[tokens.tokenizer].method(), *(step.method for step in steps)]
    if undone := [word for name, word in rules.undone if STEPS.get(name) in steps]:
        words = ", ".join(dict.fromkeys(undone))
        sentences.append(Message("These steps were undone for: {words}.", words=words))
    return sentences
