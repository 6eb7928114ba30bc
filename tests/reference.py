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


def default_chain(table, sentences, landmarks=4096, part_tokens=100_000):
    tokens = [word for sentence in sentences for word in sentence]
    frequency = Counter(tokens)
    totals = {word: sum(table.get(word, {}).values()) for word in frequency}
    total = sum(totals.values())

    def expected(a, b):
        return totals[a] * totals[b] / total

    ranked = sorted(frequency, key=lambda word: -round(totals[word], 9))[:landmarks]
    companions = {
        a: {
            b
            for b in ranked
            if frequency[b] >= 5 and row.get(b, 0) > expected(a, b) + 3 * sqrt(expected(a, b))
        }
        for a, row in table.items()
    }
    pieces = min(len(tokens) // part_tokens + 1, 64)
    parts = [
        set(tokens[k * len(tokens) // pieces : (k + 1) * len(tokens) // pieces])
        for k in range(pieces)
    ]
    commonest = {word for word, _ in frequency.most_common(15)}
    introduced = Counter(
        word
        for sentence in sentences
        for i, word in enumerate(sentence)
        if i == 0 or sentence[i - 1] in commonest
    )

    def weight(a, b):
        shared = len(companions[a] & companions[b])
        together = sum(a in part and b in part for part in parts)
        link = sqrt(max(table[a][b] - expected(a, b), 0)) * (shared + 1) ** 1.5 * (together + 0.5)
        share = (introduced[b] + 0.3) / (frequency[b] + 20)
        commonness = (1 + 300 * frequency[b] / len(tokens)) * (len(companions[b]) + 10)
        return link * ap(table[b]) ** 0.25 * share**0.75 / commonness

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
