"""The formulas of Toma and Umemura as plain loops over sentences that are lists of words."""

from collections import Counter
from itertools import combinations, pairwise
from math import inf, log


def distinct(sentences):
    return [list(sentence) for sentence in dict.fromkeys(map(tuple, sentences))]


def log_likelihoods(table):
    """Of the independent and the dependent model of a 2×2 table, without the common constant."""
    total = sum(map(sum, table))
    independent = dependent = 0.0
    for i in range(2):
        for j in range(2):
            if count := table[i][j]:
                independent += count * log(sum(table[i]) * (table[0][j] + table[1][j]) / total**2)
                dependent += count * log(count / total)
    return independent, dependent


def is_above_chance(table):
    return table[0][0] * table[1][1] > table[0][1] * table[1][0]


def linked_bigrams(sentences):
    """Section 3.2."""
    counts = Counter(bigram for sentence in sentences for bigram in pairwise(sentence))
    linked, total = set(), counts.total()
    for a, b in counts:
        table = [[0, 0], [0, 0]]
        for (x, y), count in counts.items():
            table[x != a][y != b] += count
        independent, dependent = log_likelihoods(table)
        bic_independent = -2 * independent + 2 * log(total)
        bic_dependent = -2 * dependent + 3 * log(total)
        if bic_independent - bic_dependent > 1 and is_above_chance(table):
            linked.add((a, b))
    return linked


def surroundings(sentences):
    """For each word, how often it stands in each (α, β)."""
    found = {word: Counter() for sentence in sentences for word in sentence}
    for sentence in sentences:
        for i in range(1, len(sentence) - 1):
            found[sentence[i]][sentence[i - 1], sentence[i + 1]] += 1
    return found


def candidates(sentences):
    linked, around = linked_bigrams(sentences), surroundings(sentences)
    return {
        frozenset((a, b))
        for a, b in combinations(around, 2)
        for alpha, beta in around[a].keys() & around[b].keys()
        if {(alpha, a), (a, beta), (alpha, b), (b, beta)} <= linked
    }


def types_table(around, a, b):
    """Table 3.3."""
    table = [[0, 0], [0, 0]]
    for surrounding in set().union(*around.values()):
        table[surrounding not in around[a]][surrounding not in around[b]] += 1
    return table


def aic_types(table):
    """Section 4, with the sign turned where the words avoid each other's surroundings."""
    independent, dependent = log_likelihoods(table)
    difference = (-2 * independent + 2 * 2) - (-2 * dependent + 2 * 3)
    return difference if is_above_chance(table) else -(difference + 2) - 2


def aic_frequency(sentences, a, b):
    """Section 3.3: the smaller of the differences for the words before and the words after."""
    differences = []
    for direction in (1, -1):
        bigrams = Counter(pair for s in sentences for pair in pairwise(s[::direction]))
        columns = [{x: n for (x, y), n in bigrams.items() if y == word} for word in (a, b)]
        if not all(columns):
            differences.append(0)
            continue
        rows = [[column.get(x, 0.001) for column in columns] for x in columns[0] | columns[1]]
        totals = [sum(row[j] for row in rows) for j in range(2)]
        same = sum(sum(row) * log(sum(row) / sum(totals)) for row in rows)
        different = sum(row[j] * log(row[j] / totals[j]) for row in rows for j in range(2))
        free = len(rows) - 1
        differences.append((-2 * different + 2 * 2 * free) - (-2 * same + 2 * free))
    return min(differences)


def strings_score(occurrences, documents, a, b):
    """`occurrences` lists (word, frame, document)."""

    def tf_idf(word, frame):
        found = [document for *key, document in occurrences if key == [word, frame]]
        return len(found) * log(1 + documents / len(set(found)))

    one, other = ({frame for word, frame, _ in occurrences if word == w} for w in (a, b))
    return sum(tf_idf(a, frame) * tf_idf(b, frame) for frame in one & other)


def document_frequencies(documents, string):
    """df and df2. Occurrences may overlap."""
    counts = [sum(text.startswith(string, i) for i in range(len(text))) for text in documents]
    return sum(count >= 1 for count in counts), sum(count >= 2 for count in counts)


def piece_score(documents, string, prohibitive):
    df, df2 = document_frequencies(documents, string)
    if df2 < 3:
        return prohibitive if len(string) == 1 else -inf
    return log(0.5) if df / len(documents) > 0.5 else log(df2 / df)


def best_total(text, score):
    """The highest total over all ways to cut the text."""
    totals = [0.0]
    for stop in range(1, len(text) + 1):
        totals.append(max(totals[start] + score(text[start:stop]) for start in range(stop)))
    return totals[-1]
