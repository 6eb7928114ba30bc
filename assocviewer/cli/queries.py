"""The subcommands that ask a corpus a question: the options of each, and its answer."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any

from assocviewer.analysis import groups, meaning, overview, pairs, senses, words
from assocviewer.analysis.analysis import Analysis
from assocviewer.analysis.settings import check_range
from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Progress
from assocviewer.cli.output import (
    add_output_options,
    check_output,
    note,
    terminal_progress,
    write_info,
    write_rows,
)
from assocviewer.reading import read_rows, read_word_list
from assocviewer.text.compounds import why_not_whole
from assocviewer.text.lookup import MissingWord, split_words
from assocviewer.text.rules import Rules
from assocviewer.text.terms import TermRow
from assocviewer.text.wording import STEPS
from assocviewer.workspace import load

MOST_REASONS = 10
Options = dict[str, dict[str, Any]]
"""Each flag with its arguments for `add_argument`."""
Answer = tuple[Sequence[str], Sequence[Sequence[Any]]]
"""The fields, and the rows."""


@dataclass(frozen=True)
class Question:
    """What the command line was asked, about a corpus that is open."""

    analysis: Analysis
    options: Namespace
    progress: Progress

    @property
    def top(self) -> dict[str, Any]:
        """Without --top, each method has its own default."""
        return {} if self.options.top is None else {"top": self.options.top}

    def for_each_cue(self, ask: Callable[[str], Sequence[Any]]) -> list[Any]:
        """A long list is expected to hold some words that the corpus lacks."""
        given, path = self.options.word, self.options.words_file
        if bool(given) == bool(path):
            raise InputError("Give either --word or --words-file.")
        answers = []
        for cue in given or read_word_list(path):
            try:
                answers.append(ask(cue))
            except MissingWord as missing:
                if given:
                    raise
                note(str(missing.reason))
        if not answers:
            raise InputError("None of the words in {path} is in the corpus.", path=path)
        return list(chain.from_iterable(answers))

    def for_text(self) -> Analysis:
        """With the context's options applied, having said which typed words do not count."""
        changes = {name: getattr(self.options, name) for name in ("update", "rate", "steps")}
        analysis = self.analysis.with_settings(self.analysis.settings.changed(**changes))
        if known := meaning.known_words(analysis, self.options.text):
            for typed in split_words(analysis.corpus, self.options.text):
                if typed.word is None or not analysis.corpus.visible[typed.word]:
                    note(f"“{typed.text}” is passed over: it is hidden or not in the corpus.")
            for reason in meaning.trace(analysis, known).ignored.values():
                note(str(reason))
        return analysis


def _words(q: Question) -> Answer:
    return words.WordRow._fields, q.analysis.words(**q.top)


def _terms(q: Question) -> Answer:
    return TermRow._fields, q.analysis.terms(**q.top)


def _concordance(q: Question) -> Answer:
    options = q.options
    rows = q.analysis.concordance(
        options.word, options.near, options.sort, options.top, options.senses, q.progress
    )
    columns = (words.SenseLineRow if options.senses else words.ConcordanceRow)._fields
    if not options.show:
        return columns, rows
    numbers = {name: n for n, name in enumerate(q.analysis.corpus.tokens.document_names)}
    fields = [q.analysis.field(name) for name in options.show]
    return [*columns, *options.show], [
        [*row, *(field.value_of(numbers[row.document]) for field in fields)] for row in rows
    ]


def _associates(q: Question) -> Answer:
    options = q.options
    if options.by:
        is_plain = options.measure == "association" and options.steps == 1
        if len(options.word) != 1 or options.words_file or not is_plain:
            raise InputError("With --by, give one --word, and no --measure or --steps.")
        rows = q.analysis.associates_by(options.by, options.word[0], unit=options.unit, **q.top)
        return groups.GroupAssociateRow._fields, rows
    how = {"content_only": options.content_only, "progress": q.progress} | q.top
    return meaning.AssociateRow._fields, q.for_each_cue(
        lambda cue: q.analysis.associates(cue, options.measure, options.steps, **how)
    )


def _similarity(q: Question) -> Answer:
    if path := q.options.pairs_file:
        lines = (row if len(row) > 1 else row[0].split() for row in read_rows(path))
        given = [(line[0], line[1]) for line in lines if len(line) > 1]
        if not given:
            raise InputError("{path} has no line with two words.", path=path)
        return meaning.PairSimilarityRow._fields, q.analysis.similarities(
            given[: q.options.top], q.progress
        )
    if len(q.options.word) != 2:
        raise InputError(
            "Give --word twice, once for each word to compare, or --pairs-file. "
            "For the words that are like one word, use associates --measure similar."
        )
    first, second = q.options.word
    rows = q.analysis.similarity(first, second, q.options.steps, q.progress)
    return meaning.SimilarityRow._fields, rows[: q.options.top]


def _senses(q: Question) -> Answer:
    options = q.options
    if options.by:
        shares = q.analysis.senses_by(options.by, options.word, options.unit, q.progress)
        _say(groups.group_notices(q.analysis, options.by, options.unit))
        return groups.ShareRow._fields, shares[: options.top]
    return senses.SenseRow._fields, q.analysis.senses(options.word, progress=q.progress, **q.top)


def _neighbours(q: Question) -> Answer:
    options = q.options
    rows = q.analysis.neighbours(
        options.word, options.side, options.word_class, content_only=options.content_only, **q.top
    )
    return meaning.NeighbourRow._fields, rows


def _context(q: Question) -> Answer:
    return meaning.ScoreRow._fields, q.for_text().context(q.options.text, **q.top)


def _search(q: Question) -> Answer:
    rows = q.for_text().search(q.options.text, indirect=q.options.indirect, **q.top)
    return meaning.PassageRow._fields, rows


def _themes(q: Question) -> Answer:
    if q.options.by:
        rows = q.analysis.themes_by(q.options.by, q.options.unit, q.progress)
        _say(groups.group_notices(q.analysis, q.options.by, q.options.unit))
        return groups.ShareRow._fields, rows[: q.options.top]
    return overview.ThemeRow._fields, q.analysis.themes(progress=q.progress, **q.top)


def _documents(q: Question) -> Answer:
    return overview.DocumentRow._fields, q.analysis.documents(progress=q.progress, **q.top)


def _distinctive(q: Question) -> Answer:
    by, unit = q.options.by, q.options.unit
    rows = q.analysis.distinctive(
        by, all_words=q.options.all_words, unit=unit, progress=q.progress, **q.top
    )
    _say(groups.group_notices(q.analysis, by, unit))
    return groups.DistinctiveRow._fields, rows


def _trend(q: Question) -> Answer:
    rows = q.analysis.trend(q.options.by, q.options.word, q.progress)
    return groups.TrendRow._fields, rows[: q.options.top]


def _changed(q: Question) -> Answer:
    by, unit = q.options.by, q.options.unit
    rows = q.analysis.changed(by, unit=unit, progress=q.progress, **q.top)
    _say(groups.group_notices(q.analysis, by, unit, for_changes=True))
    return groups.ChangeRow._fields, rows


def _keywords(q: Question) -> Answer:
    return pairs.KeywordRow._fields, q.analysis.keywords(progress=q.progress, **q.top)


def _pairs(q: Question) -> Answer:
    options = q.options
    rows = q.analysis.pairs(
        options.ranking, options.units, progress=q.progress, kind=options.kind, **q.top
    )
    remark = pairs.mined(q.analysis, q.options.units).note
    # The remark is about the paper's test, and would advise the ranking that is in use.
    if remark and not (rows and options.ranking == "combined" and options.units != "statistical"):
        note(str(remark))
    return pairs.PairRow._fields, rows


def _synonyms(q: Question) -> Answer:
    how = {"units": q.options.units, "progress": q.progress} | q.top
    return pairs.SynonymRow._fields, q.for_each_cue(lambda cue: q.analysis.synonyms(cue, **how))


@dataclass(frozen=True)
class Query:
    help: str
    answer: Callable[[Question], Answer] | None
    options: Options = field(default_factory=dict)


def _file(text: str) -> dict[str, Any]:
    return {"type": Path, "metavar": "FILE", "help": text}


def _switch(text: str) -> dict[str, Any]:
    return {"action": "store_true", "help": text}


def _repeated(name: str, text: str) -> dict[str, Any]:
    return {"action": "append", "default": [], "metavar": name, "help": f"{text}; may be repeated"}


CUES: Options = {"--word": _repeated("WORD", "a cue"), "--words-file": _file("cues, one to a line")}
TEXT: Options = {
    "--text": {"required": True, "help": "words, with or without spaces"},
    "--update": {"help": "product, average or blend"},
    "--rate": {"type": float, "help": "λ, from 0 to 1"},
    "--steps": {"type": int, "help": "t"},
}
WORD: Options = {"--word": {"required": True}}
CONTENT_ONLY: Options = {"--content-only": _switch("leave out function words")}
BY: Options = {
    "--by": {"required": True, "metavar": "FIELD", "help": "the groups; year:10 bins a number"}
}
UNIT: Options = {
    "--unit": {"metavar": "FIELD", "help": "what counts as one case (default: speaker or document)"}
}
MAYBE_BY: Options = {"--by": BY["--by"] | {"required": False}} | UNIT
UNITS: Options = {
    "--units": {"default": "dictionary", "help": "dictionary (default) or statistical"}
}
QUERIES = {
    "info": Query("count the documents, tokens and types, and list skipped files", None),
    "words": Query("list the words with their frequency and class", _words),
    "terms": Query("rank the terms of several words", _terms),
    "concordance": Query(
        "show a word, phrase or pattern in its surroundings",
        _concordance,
        {
            "--word": {"required": True, "help": "a word, phrase or * pattern"},
            "--near": {"metavar": "WORD", "help": "only within this word's window"},
            "--sort": {"default": "text", "help": "text (default), left or right"},
            "--senses": _switch("give each line's sense"),
            "--show": _repeated("FIELD", "a field to give with each line"),
        },
    ),
    "associates": Query(
        "rank a word's associates",
        _associates,
        CUES
        | CONTENT_ONLY
        | MAYBE_BY
        | {
            "--steps": {"type": int, "default": 1, "help": "t (default: 1)"},
            "--measure": {
                "default": "association",
                "help": "association (default), count, pmi, t-score, log-dice, log-likelihood "
                "or similar",
            },
        },
    ),
    "similarity": Query(
        "say how alike words are",
        _similarity,
        {
            "--word": _repeated("WORD", "one of the two words"),
            "--pairs-file": _file("pairs in its first two columns; gives one similarity for each"),
            "--steps": {"type": int, "default": 10, "help": "the last t (default: 10)"},
        },
    ),
    "senses": Query("find a word's senses", _senses, WORD | MAYBE_BY),
    "neighbours": Query(
        "list what stands just beside a word",
        _neighbours,
        WORD
        | CONTENT_ONLY
        | {
            "--side": {"default": "left", "help": "left (default) or right"},
            "--word-class": {"metavar": "CLASS", "help": "such as noun, verb or adjective"},
        },
    ),
    "context": Query("rank the words of the context that some text builds", _context, TEXT),
    "search": Query(
        "find the passages that fit some text",
        _search,
        TEXT | {"--indirect": _switch("only passages with none of the typed words")},
    ),
    "themes": Query("say what the corpus is about", _themes, MAYBE_BY),
    "documents": Query("list the documents with their themes, fields and codes", _documents),
    "distinctive": Query(
        "find the words that set each group apart from the rest",
        _distinctive,
        BY | UNIT | {"--all-words": _switch("function words too")},
    ),
    "trend": Query(
        "count words in each group or period",
        _trend,
        BY | {"--word": _repeated("WORD", "a word, phrase or pattern") | {"required": True}},
    ),
    "changed": Query(
        "find the words whose meaning differs most between groups", _changed, BY | UNIT
    ),
    "keywords": Query("find keywords without a dictionary", _keywords),
    "pairs": Query(
        "rank related pairs of words",
        _pairs,
        {
            "--ranking": {
                "default": "combined",
                "help": "combined (default), types, frequency or strings",
            },
            "--kind": {
                "default": "all",
                "help": "all (default), spellings, loanwords, abbreviations or different",
            },
        }
        | UNITS,
    ),
    "synonyms": Query("find what may mean the same as a word", _synonyms, CUES | UNITS),
}
COMMON: dict[str, Options] = {
    "documents": {
        "--where": _repeated("CONDITION", "such as Sex=female, speaker!=Q or year>=1980"),
        "--fields": _file("a table of fields to join to the documents"),
    },
    "model": {
        "--preset": {"help": "default or paper"},
        "--window": {"type": int, "help": "its odd size in words, the centre included"},
        "--weights": {"choices": ["equal", "distance"], "help": "within the window"},
        "--decay": {"type": float, "help": "γ, from 0 to 1"},
    },
    "vocabulary": {
        "--plain-words": _switch("the tokenizer's short words, with no automatic step"),
        "--words-without": _repeated("STEP", f"one step to switch off: {', '.join(STEPS)}")
        | {"choices": STEPS},
        "--compounds": _file("words to keep whole"),
        "--merges": _file("rows of a word and its variants"),
        "--hide": _file("words to leave out"),
        "--min-frequency": {
            "type": int,
            "default": 1,
            "metavar": "N",
            "help": "leave out rarer words",
        },
    },
    "reading": {
        "--encoding": {"help": "in place of the detected one"},
        "--text-column": _repeated("NAME", "a table's column of text"),
        "--sheet": {"metavar": "NAME"},
        "--header-row": {"type": int, "metavar": "N", "help": "0 for none"},
        "--read-without": _repeated("STEP", "an automatic step of reading to switch off"),
        "--tokenizer": {"help": "standard, letters or spaces"},
        "--segmented": _switch("spaces already divide the words"),
        "--no-cache": _switch("neither read nor write the cache"),
    },
}


def add_arguments(parser: ArgumentParser, command: str) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a file, a folder, a project or sample:NAME"
    )
    for title, options in {command: QUERIES[command].options, **COMMON}.items():
        group = parser.add_argument_group(title)
        for flag, details in options.items():
            group.add_argument(flag, **details)
    parser.add_argument("--top", type=int, metavar="N", help="at most this many rows")
    add_output_options(parser)


def run(options: Namespace) -> None:
    for name in ("top", "steps", "rate"):
        check_range(name, getattr(options, name, None))
    if getattr(options, "unit", None) and not options.by:
        raise InputError("--unit needs --by.")
    check_output(options)
    answer = QUERIES[options.command].answer
    with terminal_progress() as progress:
        analysis = _load(options, progress)
        found = answer(Question(analysis, options, progress)) if answer else None
    _say([*analysis.texts.report.notices(), *analysis.fields.notices])
    if found:
        write_rows(*found, options)
    else:
        write_info(analysis.info(), options)


def _say(notices: list[Message]) -> None:
    for notice in notices:
        note(str(notice))


def _load(options: Namespace, progress: Progress) -> Analysis:
    compounds = read_word_list(options.compounds) if options.compounds else []
    merges = read_rows(options.merges) if options.merges else []
    hidden = read_word_list(options.hide) if options.hide else []
    rules = Rules(min_frequency=options.min_frequency)
    rules = rules.keeping_whole(compounds).merging(merges).hiding(hidden)
    analysis = load(
        *options.paths,
        preset=options.preset,
        where=options.where,
        fields=options.fields,
        window=options.window,
        decay=options.decay,
        encoding=options.encoding,
        text_column=options.text_column,
        sheet=options.sheet,
        header_row=options.header_row,
        read_without=options.read_without,
        tokenizer=options.tokenizer,
        segmented=options.segmented,
        cache=not options.no_cache,
        progress=progress,
        by_distance=options.weights and options.weights == "distance",
        rules=None if rules == Rules() else rules,
        wording=() if options.plain_words else None,
        words_without=options.words_without,
    )
    _say(list(islice(why_not_whole(analysis.texts.tokens, rules.compounds), MOST_REASONS)))
    return analysis
