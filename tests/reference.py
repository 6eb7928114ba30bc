"""The first paper's formulas, and those that go beyond it, as plain loops over words.

A table is a dictionary of rows, and a row or a vector is a dictionary from word to number.
"""

from collections import Counter, defaultdict
from math import exp, log, sqrt


def counts(sentences, size, by_distance=False, hidden=()):
    table = defaultdict(Counter)
    for sentence in sentences:
        for i, word in enumerate(sentence):
            for j, other in enumerate(sentence):
                near = abs(i - j) <= size // 2
                if near and word != other and word not in hidden and other not in hidden:
                    table[word][other] += 1 / abs(i - j) if by_distance else 1
    return dict(table)


def normalised(vector):
    total = sum(vector.values())
    return {word: value / total for word, value in vector.items() if value}


def entropy(row):
    """(7)"""
    return -sum(p * log(p) for p in normalised(row).values())


def ap(row):
    """(10)"""
    return exp(-entropy(row))


def plain_chain(table):
    """(6)"""
    return {word: normalised(row) for word, row in table.items()}


def paper_chain(table):
    """(14)"""
    return {
        word: normalised({other: p * ap(table[other]) for other, p in row.items()})
        for word, row in plain_chain(table).items()
    }


def spread(documents):
    """For documents that are lists of words."""
    frequency, size = (
        Counter(word for words in documents for word in words),
        sum(map(len, documents)),
    )
    return {
        word: min(
            sum(word in words for words in documents)
            / sum(1 - (1 - len(words) / size) ** count for words in documents),
            1,
        )
        for word, count in frequency.items()
    }


def company(sentences):
    """Each word's PPMI with the others, where all are landmarks."""
    table = defaultdict(Counter)
    for sentence in sentences:
        for i, word in enumerate(sentence):
            for j, other in enumerate(sentence):
                if word != other and abs(i - j) <= 5:
                    table[word][other] += 2 if abs(i - j) == 1 else 1
    totals = {word: sum(row.values()) for word, row in table.items()}
    total = sum(totals.values())
    return {
        a: {b: max(log((n + 2) / (totals[a] * totals[b] / total + 2)), 0) for b, n in row.items()}
        for a, row in table.items()
    }


def grammar(sentences, common):
    """Each word's PPMI with what stands one and two places to each side."""
    table = defaultdict(Counter)
    for sentence in sentences:
        padded = ["edge"] * 2 + [w if w in common else "other" for w in sentence] + ["edge"] * 2
        for i, word in enumerate(sentence, 2):
            table[word].update((distance, padded[i + distance]) for distance in (-2, -1, 1, 2))
    frames = sum(table.values(), Counter())
    return {
        word: {
            frame: max(log((n + 2) / (row.total() * frames[frame] / frames.total() + 2)), 0)
            for frame, n in row.items()
        }
        for word, row in table.items()
    }


def default_chain(table, frequency, vectors, frames, spreads, classes, content):
    tokens = sum(frequency.values())

    def weight(a, b):
        rarer = min(frequency[a], frequency[b])
        z = sum(x * y for x, y in zip(vectors[a], vectors[b], strict=True))
        z += (1 - tokens / 4e6) * sum(x * y for x, y in zip(frames[a], frames[b], strict=True))
        z *= sqrt(len(vectors[a])) * rarer / (rarer + 5)
        link = sqrt(table[a][b] * (2 if classes[a] == classes[b] else 1) * exp(z))
        familiarity = frequency[b] / (frequency[b] + sqrt(tokens) / 7)
        return link * sqrt(ap(table[b]) * spreads[b]) * familiarity * (1 if content[b] else 1e-6)

    return {a: normalised({b: weight(a, b) for b in row}) for a, row in table.items()}


def step(chain, state):
    after = Counter()
    for word, chance in state.items():
        for other, probability in chain.get(word, {}).items():
            after[other] += chance * probability
    return after


def meaning(chain, words, steps, decay=1.0):
    """(15), with step k weighted by decay^(k−1)."""
    state, total = Counter(words), Counter()
    for k in range(steps):
        state = step(chain, state)
        for word, chance in state.items():
            total[word] += decay**k * chance
    return normalised(total)


def limit(chain, words):
    """σ*, by walking until nothing changes. Resting half the time keeps a walk from cycling."""
    state = normalised(Counter(word for word in words if word in chain))
    while True:
        after = normalised(step(chain, state) + Counter(state))
        if all(abs(chance - state.get(word, 0)) < 1e-14 for word, chance in after.items()):
            return after
        state = after


def cosine(a, b):
    product = sum(value * b.get(word, 0) for word, value in a.items())
    squares = sum(x * x for x in a.values()) * sum(x * x for x in b.values())
    return product / sqrt(squares) if product else 0.0


def in_context(sigma, context):
    """(17)"""
    return normalised({word: value * context.get(word, 0) for word, value in sigma.items()})


def mixed(old, new, share):
    return {word: share * new.get(word, 0) + (1 - share) * old.get(word, 0) for word in old | new}


def product_context(sigmas, vocabulary, rate):
    """(16) to (18)"""
    context = dict.fromkeys(vocabulary, 1 / len(vocabulary))
    for sigma in sigmas:
        if fitted := in_context(sigma, context):
            context = mixed(context, fitted, rate)
    return context


def average_context(sigmas):
    return normalised(sum(map(Counter, sigmas), Counter()))


def blend_context(sigmas, stationary, rate):
    context, weights = {}, 0
    for sigma in filter(None, sigmas):
        fitted = {
            word: value * (1 + context.get(word, 0) / stationary[word]) ** (1.5 * rate)
            for word, value in sigma.items()
        }
        weights = (1 - rate / 3) * weights + 1
        context = mixed(context, normalised(fitted), 1 / weights)
    return context


def fitted_blend_context(sigmas, typed, vectors, rate):
    """The blend under the default weighting."""

    def drawn(vector, others, earlier):
        def z(word):
            if word in others:
                return 0
            pairs = (zip(vectors[word], vectors[other], strict=True) for other in others)
            return (
                sum(x * y for pair in pairs for x, y in pair) * sqrt(len(vectors[word])) / earlier
            )

        return normalised(
            {word: value * exp(1.5 * rate * z(word)) for word, value in vector.items()}
        )

    context, weights, before = {}, 0, []
    for sigma, word in zip(sigmas, typed, strict=True):
        if sigma:
            if before:
                context, sigma = (
                    drawn(context, [word], len(before)),
                    drawn(sigma, before, len(before)),
                )
            weights = (1 - rate / 3) * weights + 1
            context = mixed(context, sigma, 1 / weights)
            before.append(word)
    return context


def log_likelihood(a, b, c, d):
    """G for the table [[a, b], [c, d]], with the sign of its correlation."""
    total, g = a + b + c + d, 0
    table = [(a, a + b, a + c), (b, a + b, b + d), (c, c + d, a + c), (d, c + d, b + d)]
    for seen, row, column in table:
        if seen > 1e-9:
            g += 2 * seen * log(seen * total / (row * column))
    return g if a * d > b * c else -g


def statistics(table, cue, word):
    seen, row, column = table[cue][word], sum(table[cue].values()), sum(table[word].values())
    total = sum(sum(cells.values()) for cells in table.values())
    expected = row * column / total
    return {
        "count": seen,
        "pmi": log(seen / expected, 2),
        "t-score": (seen - expected) / sqrt(seen),
        "log-dice": 14 + log(2 * seen / (row + column), 2),
        "log-likelihood": log_likelihood(
            seen, row - seen, column - seen, total - row - column + seen
        ),
    }
