"""Times name matching on synthetic names, or scores it on labelled pairs.

python -m benchmarks.names
python -m benchmarks.names PAIRS.csv    # a header, then: name, other name, 1 if they are one company and 0 if not
"""

import csv
import resource
import sys
import time
from pathlib import Path
from random import Random

from ticket_assets.accounts.names import NameIndex
from ticket_assets.config.settings import Accounts

MIN_SCORE = Accounts().min_name_score
ACCOUNTS, QUERIES = 200_000, 20_000
TRADES = ("Systems", "Health", "Group", "Logistics", "Capital", "Foods", "Labs", "Consulting", "Energy", "Media")
FORMS = ("", "", " Inc.", " GmbH", " Ltd", ", LLC", " S.A.")


def speed() -> None:
    random = Random(1)
    syllables = [
        consonant + vowel for consonant in "bcdfghklmnprstvz" for vowel in ("a", "e", "i", "o", "u", "an", "er")
    ]
    words = ["".join(random.choices(syllables, k=random.randint(2, 4))).title() for _ in range(60_000)]
    stems = [" ".join([*random.sample(words, random.randint(1, 2)), random.choice(TRADES)]) for _ in range(ACCOUNTS)]
    truths = random.sample(stems, QUERIES)
    cuts = [random.randrange(len(stem)) for stem in truths]
    queries = [stem[:cut] + stem[cut + 1 :] + random.choice(FORMS) for stem, cut in zip(truths, cuts, strict=True)]

    started = time.process_time()
    index = NameIndex([stem + random.choice(FORMS) for stem in stems])
    proposals = [[stems[at] for at, _ in index.similar(query, MIN_SCORE)[:3]] for query in queries]
    seconds, peak = time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    found = sum(truth in proposed for truth, proposed in zip(truths, proposals, strict=True))
    print(f"{QUERIES:,} against {ACCOUNTS:,}: {seconds:.0f} CPU s, {peak:.0f} MB; {found / QUERIES:.1%} proposed")


def accuracy(path: Path) -> None:
    _, *rows = csv.reader(path.read_text(encoding="utf-8-sig").splitlines())
    judged = [(bool(NameIndex([other]).similar(one, MIN_SCORE)), label == "1") for one, other, label in rows]
    right = judged.count((True, True))
    proposed, same = (sum(pair[side] for pair in judged) for side in (0, 1))
    print(f"{len(judged)} pairs: precision {right}/{proposed}, recall {right}/{same}")


if __name__ == "__main__":
    accuracy(Path(sys.argv[1])) if sys.argv[1:] else speed()
