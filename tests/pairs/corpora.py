"""Small corpora for the tests of pair mining."""

import random

from assocviewer.text.rules import Rules
from tests import corpora


def corpus_of(*texts, **rules):
    return corpora.corpus_of(*texts, rules=Rules(**rules))


def random_sentences(seed, count=250):
    """Walks over a sparse graph of made-up words, so that some bigrams are linked."""
    rng = random.Random(seed)
    words = [f"w{number}" for number in range(40)]
    following = {word: rng.sample(words, 4) for word in words}
    sentences = []
    for _ in range(count):
        sentence = [rng.choice(words)]
        for _ in range(rng.randrange(8)):
            sentence.append(rng.choice(following[sentence[-1]] if rng.random() < 0.85 else words))
        sentences.append(sentence)
    return sentences


def random_corpus(seed, **rules):
    """`random_sentences` in five documents, with a function word between each two words."""
    lines = [" the ".join(sentence) for sentence in random_sentences(seed)]
    return corpus_of(*("\n".join(lines[start::5]) for start in range(5)), **rules)


def listed(pairs, ranking="combined"):
    return [frozenset(pairs.words(pair)) for pair in pairs.ranked(ranking)]


def manual():
    """Two spellings and a Latin term in some documents, among many about other things."""
    topics = ["プリンター"] * 4 + ["ﾌﾟﾘﾝﾀ"] * 4 + ["Socket"] * 5
    topics += [chr(0x5000 + n) + chr(0x6000 + n) for n in range(60)]
    return [
        f"{word}を{chr(0x7000 + n)}に置く。{chr(0x7100 + n)}が{word}です。"
        for n, word in enumerate(topics)
    ] + ["socketの話。"]
