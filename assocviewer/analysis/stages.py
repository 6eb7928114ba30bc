"""From texts and settings to a model, working each stage out once, when it is first needed."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from threading import Lock
from typing import Any, Self, TypeVar

import numpy as np

from assocviewer.analysis.fields import Condition, Field, FieldError, Fields
from assocviewer.analysis.settings import Settings
from assocviewer.analysis.texts import Selection, Texts, read_texts
from assocviewer.association.cooccurrence import Cooccurrence, Window, count, extend
from assocviewer.association.model import Model, build_model
from assocviewer.association.vectors import Vectors, build_vectors
from assocviewer.association.weighting import widened
from assocviewer.base.arrays import Ints
from assocviewer.base.cache import NOWHERE, Cache, Memo, Slot, digest
from assocviewer.base.messages import InputError, Message
from assocviewer.base.progress import Progress, silent
from assocviewer.base.sources import Source
from assocviewer.base.threads import side_by_side
from assocviewer.text.corpus import Corpus, build_corpus, carried_over
from assocviewer.text.wording import counted_tokens

Result = TypeVar("Result")
WORTH_CACHING = 100_000
"""In tokens. Smaller models are built again as quickly as they are read."""
PARTS_KEPT, RESULTS_KEPT = 4, 300


@dataclass(eq=False)
class _Cell:
    inputs: object
    lock: Lock = field(default_factory=Lock)
    result: Any = None


@dataclass(frozen=True, eq=False)
class _Part:
    """Some documents, and what has been worked out for them."""

    name: str
    documents: Ints
    corpus: Corpus
    cells: Memo = field(default_factory=lambda: Memo(RESULTS_KEPT))
    """Results of one model."""
    lasting: dict[Hashable, _Cell] = field(default_factory=dict)
    """Results that name their own inputs, and so may outlast a change of settings."""


@dataclass(frozen=True, eq=False, repr=False)
class Stages:
    """One corpus under one set of settings. It never changes, so threads can share it."""

    texts: Texts
    settings: Settings
    cache: Cache
    fields: Fields
    _whole: _Part
    _part: _Part
    _parts: Memo

    @classmethod
    def of(cls, selection: Selection, settings: Settings, cache: Cache, progress: Progress) -> Self:
        return cls._from_texts(read_texts(selection, cache, progress), settings, cache, progress)

    @classmethod
    def _from_texts(
        cls, texts: Texts, settings: Settings, cache: Cache, progress: Progress
    ) -> Self:
        fields = Fields(texts.tokens, *_field_inputs(settings))
        whole = _Part("", fields.documents(()), _whole_corpus(texts, settings, cache, progress))
        stages = cls(texts, settings, cache, fields, whole, whole, Memo(PARTS_KEPT))
        return stages.narrowed(fields.documents(settings.where))

    @property
    def title(self) -> str:
        return self.texts.selection.title

    @property
    def document_numbers(self) -> Ints:
        """The subcorpus, ascending. A document has the same number in every subcorpus."""
        return self._part.documents

    @property
    def corpus(self) -> Corpus:
        """The subcorpus's tokens. A word has the same number in every subcorpus."""
        return self._part.corpus

    @property
    def whole_corpus(self) -> Corpus:
        return self._whole.corpus

    @property
    def model(self) -> Model:
        """Slow the first time, so not for the GUI thread."""
        return self.built_model(silent)

    def field(self, name: str) -> Field:
        return self.fields.field(name)

    def whole(self, progress: Progress = silent) -> Self:
        """The same without conditions. It shares its results with every subcorpus."""
        if self._part is self._whole:
            return self
        return replace(self, settings=replace(self.settings, where=()), _part=self._whole)

    def narrowed(self, documents: Ints) -> Self:
        """The same on any ascending documents. The last few such keep their results."""
        if len(documents) == len(self._whole.documents):
            return replace(self, _part=self._whole)
        name = digest(documents.astype(np.int64).tobytes())
        if (part := self._parts.get(name)) is None:
            corpus = self.whole_corpus.subcorpus(documents)
            self._parts.put(name, part := _Part(name, documents, corpus))
        return replace(self, _part=part)

    def model_of(self, documents: Ints, progress: Progress = silent) -> Model:
        return self.narrowed(documents).built_model(progress)

    def window_for(self, measure: str = "association") -> Window:
        """Every subcorpus has the whole's, so that their counts can be compared."""
        window = self.settings.counting_window
        is_weighted = (self.settings.weighting, measure) == ("default", "association")
        may_widen = is_weighted and self.settings.widen
        return widened(window, len(self.whole_corpus.tokens)) if may_widen else window

    def counts(self, progress: Progress = silent) -> Cooccurrence:
        return self._counts(lambda: count(self.corpus, self.settings.counting_window, progress))

    def vectors(self, progress: Progress = silent) -> Vectors:
        """They depend on the words alone, so every window and weighting shares them."""
        inputs = _word_inputs(self.settings)
        slot, work = (
            self.slot("vectors", inputs=inputs),
            partial(build_vectors, self.corpus, progress),
        )
        return self.kept("vectors", lambda: slot.kept(Vectors, work), inputs)

    def built_model(self, progress: Progress) -> Model:
        def build() -> Model:
            corpus, weighting = self.corpus, self.settings.weighting
            if weighting != "default":
                return build_model(corpus, self.counts(progress), weighting)
            vectors, counts = side_by_side(self.vectors, self.counts, progress)
            meetings, slot = counts, self.slot("model")
            if (window := self.window_for()) != counts.window:
                work = partial(count, corpus, window, progress)
                meetings = slot.part("meetings").kept(Cooccurrence, work)
            return build_model(corpus, counts, weighting, progress, slot, vectors, meetings)

        return self.kept("model", build)

    def has_model_of(self, other: "Stages | None") -> bool:
        """Whether the two differ only in settings that no count or link depends on."""
        return other is not None and self._part is other._part

    def kept(self, key: Hashable, compute: Callable[[], Result], inputs: object = None) -> Result:
        """What `compute` gives, worked out once for these documents and this model.

        With `inputs`, the result depends on the documents and on those alone.
        """
        if inputs is None:
            cell = self._part.cells.setdefault(key, _Cell(None))
        else:
            cell = self._part.lasting.setdefault(key, _Cell(inputs))
            if cell.inputs != inputs:
                cell = self._part.lasting[key] = _Cell(inputs)
        with cell.lock:
            if cell.result is None:
                cell.result = compute()
            return cell.result

    def slot(self, *name: object, inputs: object = None) -> Slot:
        """The place on disk for a result of these documents and this model, or else of `inputs`."""
        if len(self.corpus.tokens) < WORTH_CACHING:
            return NOWHERE
        inputs = _model_inputs(self.settings) if inputs is None else inputs
        return _slot(self.texts, self.cache, self._part.name, name, inputs)

    def with_settings(self, settings: Settings, progress: Progress = silent) -> Self:
        """The same texts under other settings. Only what depends on the change is done again.

        Parameters
        ----------
        settings
            Usually from `settings.changed(...)`.
        progress
            Is told of each stage, and may raise to cancel.

        Returns
        -------
        Analysis
        """
        old, fields, whole, parts = self.settings, self.fields, self._whole, self._parts
        if settings.wording and not old.wording:
            rules = carried_over(self.texts.tokens, settings.rules, settings.wording)
            settings = replace(settings, rules=rules)
        if _field_inputs(settings) != _field_inputs(old):
            fields = Fields(self.texts.tokens, *_field_inputs(settings))
        documents = fields.documents(settings.where)
        if _model_inputs(settings) != _model_inputs(old):
            corpus = whole.corpus
            if _word_inputs(settings) != _word_inputs(old):
                corpus = _whole_corpus(self.texts, settings, self.cache, progress)
            whole = _Part("", whole.documents, corpus, lasting=dict(whole.lasting))
            parts = Memo(PARTS_KEPT)
        changed = replace(self, settings=settings, fields=fields, _whole=whole, _parts=parts)
        changed = changed.narrowed(documents)
        if not len(changed.corpus.tokens) or not changed.corpus.visible.any():
            raise FieldError("The documents that meet these conditions hold no word to count.")
        if changed._part.name == self._part.name:
            changed._part.lasting.update(self._part.lasting)
        return changed

    def where(self, *conditions: str, progress: Progress = silent) -> Self:
        """The subcorpus that also meets some conditions on the documents' fields.

        Parameters
        ----------
        *conditions
            Such as "Sex=female", "Satis=low,lowest", "speaker!=Q" or "year>=1980".
        progress
            As for `with_settings`.

        Returns
        -------
        Analysis
            With the whole corpus's words, counted again in those documents.
        """
        return self._meeting(*map(Condition.parse, conditions), progress=progress)

    def subcorpus(self, field: str, value: str, progress: Progress = silent) -> Self:
        """The documents with one value in a field.

        Parameters
        ----------
        field, value
            Such as "folder" and a folder's name. Width, case and spacing do not matter.
        progress
            As for `with_settings`.

        Returns
        -------
        Analysis
        """
        return self._meeting(Condition(field, "=", (value,)), progress=progress)

    def add(self, *sources: Source, progress: Progress = silent) -> Self:
        """The corpus with more documents. Only those are tokenized.

        Parameters
        ----------
        *sources
            Files, folders or "sample:NAME".
        progress
            As for `with_settings`.

        Returns
        -------
        Analysis
            Equal to a full rebuild. Entropies are updated as in the appendix of Mochihashi and
            Matsumoto, where the new text leaves the old words as they were.
        """
        return self.extended(self.texts.selection.adding(sources, progress), progress)

    def extended(self, selection: Selection, progress: Progress) -> Self:
        if not selection.continues(self.texts.selection):
            return self.of(selection, self.settings, self.cache, progress)
        texts = read_texts(selection, self.cache, progress, self.texts.tokens)
        grown = self._from_texts(texts, self.settings, self.cache, progress)
        old, new, known = self.whole_corpus, grown.whole_corpus, len(self._whole.documents)
        # New text can change an old word's spelling, or lift it over the frequency filter.
        if (
            "counts" in self._whole.lasting
            and known < len(grown._whole.documents)
            and np.array_equal(old.visible, new.visible[: len(old.visible)])
            and np.array_equal(old.ids, new.ids[: new.tokens.document_bounds[known]])
        ):
            grown.whole()._counts(lambda: extend(self.whole().counts(), new, known, progress))
        return grown

    def _meeting(self, *conditions: Condition, progress: Progress) -> Self:
        where = (*self.settings.where, *conditions)
        return self.with_settings(self.settings.changed(where=where), progress)

    def _counts(self, work: Callable[[], Cooccurrence]) -> Cooccurrence:
        inputs = _word_inputs(self.settings), self.settings.counting_window
        slot = self.slot("counts", inputs=inputs)
        return self.kept("counts", lambda: slot.kept(Cooccurrence, work), inputs)


def _slot(texts: Texts, cache: Cache, *inputs: object) -> Slot:
    if texts.key is None or len(texts.tokens) < WORTH_CACHING:
        return NOWHERE
    return Slot(cache, digest(texts.key, *inputs))


def _whole_corpus(texts: Texts, settings: Settings, cache: Cache, progress: Progress) -> Corpus:
    progress(Message("Listing the words"), 0)
    rules, wording = settings.rules, settings.wording
    slot = _slot(texts, cache, "words", rules.compounds, rules.exceptions, wording)
    corpus = build_corpus(counted_tokens(texts.tokens, wording), rules, wording, slot, progress)
    if not corpus.visible.any():
        raise InputError("These filters would hide every word.")
    return corpus


def _field_inputs(settings: Settings) -> tuple[Any, ...]:
    return settings.tables, settings.joins, settings.bins


def _word_inputs(settings: Settings) -> object:
    return settings.rules, settings.wording


def _model_inputs(settings: Settings) -> object:
    return _word_inputs(settings), settings.counting_window, settings.widen, settings.weighting
