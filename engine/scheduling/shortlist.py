"""The few sentences worth a closer look: the best of those within the bounds."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.scheduling.bounds import within_bounds
from engine.scheduling.outlook import Outlook
from engine.scheduling.pace import Pace
from engine.scheduling.pool import Pool


def shortlist(pool: Pool, scores: Floats, outlook: Outlook, pace: Pace | None, size: int) -> Ints:
    """Places in the pool, best first. With no pace there are no bounds."""
    kept = np.flatnonzero(within_bounds(pool, outlook, pace)) if pace else np.arange(len(scores))
    if len(kept) > size:
        kept = kept[scores[kept] >= np.partition(scores[kept], -size)[-size]]
    return kept[np.argsort(-scores[kept], kind="stable")[:size]]
