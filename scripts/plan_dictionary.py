"""Work out resources/lean_dictionary.json for the installed UniDic.

python scripts/plan_dictionary.py CORPUS...

The corpora only say which entries MeCab weighs and chooses. They affect its speed, not its results.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np

from assocviewer.base.arrays import Ints
from assocviewer.base.bundled import resource
from assocviewer.base.progress import silent
from assocviewer.reading import ReadOptions, Report, list_files, read_documents
from assocviewer.text.folding import fold, from_codes, to_codes
from assocviewer.text.tokenizers import mecab
from assocviewer.text.tokenizers.mecab import lean_dictionary, unidic
from assocviewer.text.tokenizers.mecab.lean_dictionary import FIRST_PROXY, MARK_BASE, PLAN, Plan
from assocviewer.text.tokenizers.mecab.tagging import tagger

CHARACTERS_PER_CORPUS = 1_500_000
SURFACES, PROXIES = 3000, 300
"""The busiest surfaces, whose entries are examined, make 96% of a lattice."""
RARITIES = (3e-4, 1e-3, 3e-3, 1e-2)
"""Shares of its lattices that an entry wins. Each surface takes the limit that saves most."""
NODES_PER_RETAGGING = 400
"""Tagging a clause again takes about as long as weighing so many entries."""

COSTS = unidic.connection_costs()
BY_RIGHT = COSTS.T.copy()
ENTRIES = np.concatenate([unidic.known_words().entries, unidic.unknown_words().entries])
NOTHING = np.zeros(0, int)


def sample(path: Path) -> list[str]:
    """Lines from all through a corpus, much as MeCab gets them."""
    documents = read_documents(list_files([path]), ReadOptions(), Report(), silent)
    lines = [line for document in documents for line in document.text.split("\n")]
    step = 1 + sum(map(len, lines)) // CHARACTERS_PER_CORPUS
    return [from_codes(mecab.for_mecab(to_codes(fold(line[:1000])))) for line in lines[::step]]


def printed(lines: list[str], plan: Plan, *options: str) -> Ints:
    """How often MeCab prints each mark."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        lean_dictionary.write(Path(folder), plan)
        parse = tagger(Path(folder), "-F", "%H", "-U", "%H", "-E", "", *options).parse
        marks = to_codes("".join(map(parse, lines))).view(np.int32).reshape(-1, 3)
    return np.bincount(lean_dictionary.unmarked(*marks.T), minlength=MARK_BASE**3)


def surfaces() -> list[Ints]:
    """The entries of each, and of each kind of unknown word."""
    starts, first = [], 0
    for words in (unidic.known_words(), unidic.unknown_words()):
        bases = np.array(words.trie)[::2]
        starts += (first + np.unique(~bases[bases < 0] >> unidic.COUNT_BITS)).tolist()
        first += len(words)
    return np.split(np.arange(len(ENTRIES)), starts[1:])


def around(numbers: Ints) -> tuple[Ints, Ints]:
    """Each entry's costs after every right id, its own cost included, and before every left id."""
    entries = ENTRIES[numbers]
    entering = COSTS[entries["left"]] + entries["cost"][:, None].astype(np.int32)
    return entering, BY_RIGHT[entries["right"]].astype(np.int32)


def never_best(entering: Ints, leaving: Ints) -> list[int]:
    """The entries of one surface that cost more than another between any two neighbours."""
    losers = []
    for entry in range(len(entering)):
        ahead, behind = entering - entering[entry], leaving - leaving[entry]
        before = ahead[:, (ahead + behind.max(axis=1, keepdims=True) >= 0).all(axis=0)]
        after = behind[:, (behind + ahead.max(axis=1, keepdims=True) >= 0).all(axis=0)]
        unbeaten = np.ones((before.shape[1], after.shape[1]), bool)
        for rival_before, rival_after in zip(before, after, strict=True):
            unbeaten &= rival_before[:, None] >= -rival_after
        if not unbeaten.any():
            losers.append(entry)
    return losers


def numbered(costs: Ints, uses: Ints) -> Ints:
    """One number for all equal rows, the most used first. Row 0, the line's edge, stays 0.

    `uses` goes on past the rows, to the proxies.
    """
    seen: dict[bytes, int] = {}
    kinds = np.array([seen.setdefault(row.tobytes(), len(seen)) for row in costs])
    kinds = np.append(kinds, len(seen) + np.arange(len(uses) - len(costs)))
    weights = np.bincount(kinds, uses)
    weights[0] = np.inf
    return np.argsort(np.argsort(-weights, kind="stable"))[kinds]


def planned(dropped: Ints, groups: list[Ints], weighed: Ints, chosen: Ints) -> Plan:
    """Each group of entries gets a proxy."""
    rare = np.concatenate([NOTHING, *groups])
    firsts = np.cumsum([0, *map(len, groups)])[:-1]
    uses = weighed.copy()
    uses[dropped] = uses[rare] = 0

    def by_id(side: str, counts: Ints) -> Ints:
        return np.bincount(ENTRIES[side], counts[: len(ENTRIES)], len(COSTS))

    # An entry's usual cost is halved between its sides, so that neither undercuts the others'.
    entering, leaving = around(rare)
    shifts = (
        (leaving @ by_id("left", chosen) - entering @ by_id("right", chosen)) / chosen.sum() / 2
    )
    # The proxies' rows come last.
    lefts = numbered(COSTS, np.append(by_id("left", uses), np.zeros(len(groups)) - 1))
    rights = numbered(BY_RIGHT, np.append(by_id("right", uses), weighed[rare[firsts]]))
    return Plan(lefts, rights, dropped, rare, firsts, shifts.astype(int))


def best_groups(
    lines: list[str], busiest: list[Ints], dropped: Ints, weighed: Ints, chosen: Ints
) -> list[Ints]:
    """The rare entries of those surfaces where a proxy saves most time."""
    best: dict[int, tuple[int, Ints]] = {}
    for rarity in RARITIES:
        is_rare = chosen + 1 < rarity * weighed
        is_rare[dropped] = False
        groups = {n: own[is_rare[own]] for n, own in enumerate(busiest) if is_rare[own].sum() > 1}
        won = printed(lines, planned(dropped, [*groups.values()], weighed, chosen))
        for proxy, (surface, group) in enumerate(groups.items(), FIRST_PROXY):
            saving = weighed[group[1:]].sum() - NODES_PER_RETAGGING * won[proxy]
            if saving > best.get(surface, (0,))[0]:
                best[surface] = saving, group
    return [group for _, group in sorted(best.values(), key=lambda item: -item[0])[:PROXIES]]


def main() -> None:
    lines = [line for path in sys.argv[1:] for line in sample(Path(path))]
    ids = np.arange(len(COSTS))
    whole = Plan(ids, ids, NOTHING, NOTHING, NOTHING, NOTHING)
    weighed, chosen = printed(lines, whole, "--all-morphs"), printed(lines, whole)
    busiest = sorted(surfaces(), key=lambda own: -weighed[own[0]] * len(own))[:SURFACES]
    dropped = np.sort(np.concatenate([own[never_best(*around(own))] for own in busiest]))
    plan = planned(dropped, best_groups(lines, busiest, dropped, weighed, chosen), weighed, chosen)
    left_out = (
        weighed[dropped].sum() + weighed[plan.rare].sum() - weighed[plan.rare[plan.firsts]].sum()
    )
    print(f"{len(dropped):,} entries are dropped, and {len(plan.rare):,} have a proxy.")
    print(f"The lattices are {left_out / weighed.sum():.0%} smaller.")
    stored = {name: numbers.tolist() for name, numbers in vars(plan).items()}
    resource(PLAN).write_text(json.dumps(stored, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
