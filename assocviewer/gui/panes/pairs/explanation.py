"""What am I looking at?"""

from assocviewer.gui.language import tr
from assocviewer.gui.panes.pairs.desk import Desk
from assocviewer.gui.panes.pairs.names import guidelines


def explain(desk: Desk) -> list[str]:
    return [
        tr(
            "Two words are likely to be related when the same words stand before and after them. "
            "Types counts how many different surroundings they share, and Frequency how alike the "
            "counts of their neighbours are. Strings compares the characters round them. Combined "
            "adds spelling, shared kanji and other signs, and learns from your labels."
        ),
        *_arithmetic(desk),
        tr(
            "Press a label's number, and the next pair comes up. 0 or Space skips, Delete takes a "
            "label off, N writes a note, Z undoes and Y redoes. Select several rows to label them "
            "together. In the list, * marks a note and ✓ a verdict."
        ),
        *guidelines(desk.labelling.label_set),
    ]


def _arithmetic(desk: Desk) -> list[str]:
    worklist, row = desk.worklist, desk.list.row
    if row is None or worklist.mined is None or worklist.scores is None:
        return []
    first, second = worklist.words(row)
    evidence = worklist.mined.evidence(first, second)
    (both, only_first), (only_second, neither) = evidence.table
    return [
        tr(
            "Of the corpus's distinct surroundings, {both:,} are seen round both “{first}” and "
            "“{second}”, {only_first:,} round the first alone, {only_second:,} round the second "
            "alone and {neither:,} round neither. These are O, and E is what chance would give. "
            "The paper accepts a pair whose ΔAIC is above 1.",
            first=first,
            second=second,
            both=both,
            only_first=only_first,
            only_second=only_second,
            neither=neither,
        ),
        "ΔAIC = 2 Σ O ln(O / E) − 2\n"
        f"O = ({both:,}, {only_first:,}; {only_second:,}, {neither:,})"
        f"  →  ΔAIC = {evidence.aic_types:.1f}",
    ]
