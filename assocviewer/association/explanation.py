"""The arithmetic behind one score, line by line, to be checked by hand."""

from dataclasses import dataclass

import numpy as np

from assocviewer.association import similar, weighting
from assocviewer.association.model import Model, step_weights
from assocviewer.association.vectors import Vectors, grammar_weight
from assocviewer.base.messages import Message
from assocviewer.base.statistics import STATISTICS, cells, log_ratio_term


@dataclass(frozen=True)
class Line:
    label: Message
    formula: str
    """A symbol and, for a value that follows from earlier lines, "=" and its arithmetic."""
    value: float

    @property
    def worked(self) -> str:
        return f"{self.formula} = {_digits(self.value)}"


def explain(
    model: Model, cue: int, word: int, measure: str, steps: int, decay: float
) -> list[Line]:
    """The last line is the score that `associates` gives."""
    if measure == "similar" and model.vectors:
        return _likeness(model, model.vectors, cue, word)
    if measure == "similar":
        return _similarity(model, cue, word)
    if measure == "association" and steps > 1:
        return _walk(model, cue, word, steps, decay)
    seen = float(model.counts_for(measure).between(cue, word))
    count = _line(Message("Count of the two words within one window"), "O", seen)
    if not seen or measure == "count":
        return [count]
    if measure == "association":
        return [count, *_association(model, cue, word, seen)]
    return [count, *_statistic(model, cue, word, seen, measure)]


def _line(label: Message, formula: str, value: float, *numbers: float) -> Line:
    """The numbers fill the formula's `{}`."""
    shown = map(_digits, numbers)
    return Line(label, formula.format(*shown).replace("+ -", "− "), float(value))


def _digits(number: float) -> str:
    """Enough to check the working by hand."""
    places = 4 if abs(number) < 1 else 5 if abs(number) < 100 else 9
    return np.format_float_positional(float(number), places, fractional=False, trim="-")


def _neighbours(model: Model, word: int, symbol: str) -> Line:
    label = Message("All neighbours of {word}", word=model.corpus.words[word])
    return _line(label, symbol, model.cooccurrence.totals[word])


def _chance(model: Model, cue: int, word: int) -> list[Line]:
    """The lines for R, C, N and E."""
    row, column = _neighbours(model, cue, "R"), _neighbours(model, word, "C")
    total = _line(Message("All neighbours of all words"), "N", model.cooccurrence.total)
    numbers = row.value, column.value, total.value
    expected = row.value * column.value / total.value
    label = Message("Count expected by chance")
    return [row, column, total, _line(label, "E = {} × {} / {}", expected, *numbers)]


def _statistic(model: Model, cue: int, word: int, seen: float, measure: str) -> list[Line]:
    lines = _chance(model, cue, word)
    row, column, total, expected = (line.value for line in lines)
    score = STATISTICS[measure](seen, row, column, total)
    if measure == "pmi":
        return [*lines, _line(Message("PMI"), "log2({} / {})", score, seen, expected)]
    if measure == "t-score":
        return [*lines, _line(Message("t-score"), "({0} − {1}) / √{0}", score, seen, expected)]
    if measure == "log-dice":
        formula = "14 + log2(2 × {} / ({} + {}))"
        return [*lines[:2], _line(Message("logDice"), formula, score, seen, row, column)]
    names = {"cue": model.corpus.words[cue], "word": model.corpus.words[word]}
    labels = [
        Message("{cue} with {word}", **names),
        Message("{cue} with other words", cue=names["cue"]),
        Message("Other words with {word}", word=names["word"]),
        Message("Other words with other words"),
    ]
    # A few digits would not do for the ratios near 1, so each expectation is written out in full.
    margins = [(a, b) for a in (row, total - row) for b in (column, total - column)]
    table = zip(labels, cells(seen, row, column, total), margins, strict=True)
    for label, cell, (a, b) in table:
        term = log_ratio_term(*cell)
        formula = "{0} × ln({0} / ({1} × {2} / {3}))" if term else "0"
        lines.append(_line(label, formula, term, cell[0], a, b, total))
    formula = ("2" if score >= 0 else "−2") + " × ({} + {} + {} + {})"
    terms = (line.value for line in lines[-4:])
    return [*lines, _line(Message("Log-likelihood"), formula, score, *terms)]


def _association(model: Model, cue: int, word: int, seen: float) -> list[Line]:
    probability = Message("Association probability")
    if model.weighting == "plain":
        total = _neighbours(model, cue, "R")
        return [total, _line(probability, "{} / {}", seen / total.value, seen, total.value)]
    link, lines = seen, _informativeness(model, word)
    if model.vectors:
        linking = _link(model, model.vectors, cue, word, seen)
        link, lines = linking[-1].value, [*linking, *lines, *_appeal(model, model.vectors, word)]
    others, links = model.links_from(cue)
    weight, weights = link * model.appeal[word], (links * model.appeal[others]).sum()
    label = Message("Sum of the weights of all associates of {word}", word=model.corpus.words[cue])
    return [
        *lines,
        _line(Message("Weight"), "w = {} × {}", weight, link, model.appeal[word]),
        _line(label, "Σw", weights),
        _line(probability, "{} / {}", weight / weights, weight, weights),
    ]


def _informativeness(model: Model, word: int) -> list[Line]:
    name, entropy = model.corpus.words[word], model.cooccurrence.entropy[word]
    label = Message("Informativeness of {word}", word=name)
    return [
        _line(Message("Entropy of the neighbours of {word}", word=name), "H", entropy),
        _line(label, "ap = exp(−{})", model.cooccurrence.ap[word], entropy),
    ]


def _company(vectors: Vectors, cue: int, word: int) -> Line:
    label = Message("Similarity of the two words' company")
    return _line(label, "s", vectors.between(np.array([cue]), np.array([word]))[0])


def _grammar(vectors: Vectors, cue: int, word: int) -> Line:
    label = Message("Similarity of their grammar")
    return _line(label, "r", vectors.grammar_between(np.array([cue]), np.array([word]))[0])


def _link(model: Model, vectors: Vectors, cue: int, word: int, seen: float) -> list[Line]:
    company, classes = _company(vectors, cue, word), model.corpus.classes
    if classes[cue] == classes[word]:
        kinship = _line(Message("The two are of one word class"), "k", weighting.SAME_CLASS)
    else:
        kinship = _line(Message("The two are of different word classes"), "k", 1)
    dimensions = _line(Message("Dimensions of the word vectors"), "D", vectors.dimensions)
    rarer = _line(
        Message("Frequency of the rarer word"), "m", model.corpus.frequency[[cue, word]].min()
    )
    pair = np.array([cue]), np.array([word])
    alike, terms, numbers = [company], "{}", [company.value]
    if weight := grammar_weight(model.corpus):
        alike.append(_grammar(vectors, cue, word))
        terms, numbers = "({} + {} × {})", [company.value, weight, alike[1].value]
    likeness = _line(
        Message("Likeness, against chance"),
        f"z = {terms} × √{{}} × {{}} / ({{}} + {weighting.HALF_TRUSTED})",
        weighting.likeness(model.corpus, vectors, *pair)[0],
        *(*numbers, dimensions.value, rarer.value, rarer.value),
    )
    lines = [kinship, *alike, dimensions, rarer, likeness]
    if far := seen - (close := model.cooccurrence.between(cue, word)):
        reach, seen = model.cooccurrence.window.reach, close + weighting.FAR_WEIGHT * far
        label = Message("Meetings over {reach} words apart count less", reach=reach)
        lines.append(_line(label, "O = {} + {} × {}", seen, close, weighting.FAR_WEIGHT, far))
    link = weighting.links(model.corpus, vectors, *pair, seen)[0]
    formula = "L = √({} × {} × exp({}))"
    linked = _line(Message("Link"), formula, link, seen, kinship.value, likeness.value)
    return [*lines, linked]


def _likeness(model: Model, vectors: Vectors, cue: int, word: int) -> list[Line]:
    company, share = _company(vectors, cue, word), similar.grammar_share(model.corpus)
    if not share:
        return [company]
    pair = model.corpus, vectors, np.array([cue]), np.array([word])
    grammar = _grammar(vectors, cue, word)
    numbers = 1 - share, company.value, share, grammar.value
    both = _line(
        Message("Similarity"), "{} × {} + {} × {}", similar.similarities(*pair)[0], *numbers
    )
    return [company, grammar, both]


def _appeal(model: Model, vectors: Vectors, word: int) -> list[Line]:
    corpus, name = model.corpus, model.corpus.words[word]
    frequency, tokens = corpus.frequency[word], len(corpus.tokens)
    familiar, spread = weighting.familiarity(corpus)[word], vectors.spread[word]
    familiarity = f"g = {{0}} / ({{0}} + √{{1}} / {weighting.FAMILIAR_DIVISOR})"
    factors = [model.cooccurrence.ap[word], spread, familiar]
    label, appeal = Message("Appeal of {word}", word=name), "A = √({} × {}) × {}"
    if not corpus.content[word]:
        label = Message("Appeal of {word}, which is no content word", word=name)
        appeal += f" × {weighting.FUNCTION_APPEAL:f}"
    return [
        _line(Message("Spread of {word} over the documents", word=name), "d", spread),
        _line(Message("Frequency of {word}", word=name), "f", frequency),
        _line(Message("Words in the corpus"), "T", tokens),
        _line(
            Message("Familiarity of {word}", word=name), familiarity, familiar, frequency, tokens
        ),
        _line(label, appeal, model.appeal[word], *factors),
    ]


def _walk(model: Model, cue: int, word: int, steps: int, decay: float) -> list[Line]:
    name = model.corpus.words[word]
    chances = [state[word] for state in model.walk([cue], steps)]
    lines = [
        _line(Message("Chance of being at {word} after step {t}", word=name, t=t), f"p{t}", chance)
        for t, chance in enumerate(chances, 1)
    ]
    weights = step_weights(steps, decay)
    numbers = np.column_stack([weights, chances]).ravel()
    formula = " + ".join(["{} × {}"] * steps)
    label = Message("Mean of the steps, weighted by the decay")
    return [*lines, _line(label, formula, (weights * chances).sum(), *numbers)]


def _similarity(model: Model, cue: int, word: int) -> list[Line]:
    a, b = model.meaning(cue, 1, 1), model.meaning(word, 1, 1)
    label = Message("Sum of the products of the two words' association probabilities")
    product = _line(label, "Σab", (a * b).sum())
    if not product.value:
        return [product]
    squares = [
        _line(
            Message("Sum of the squared probabilities of {word}", word=model.corpus.words[each]),
            symbol,
            (meaning * meaning).sum(),
        )
        for each, symbol, meaning in ((cue, "Σa²", a), (word, "Σb²", b))
    ]
    numbers = product.value, squares[0].value, squares[1].value
    cosine = numbers[0] / np.sqrt(numbers[1] * numbers[2])
    return [product, *squares, _line(Message("Cosine"), "{} / √({} × {})", cosine, *numbers)]
