"""One battle of a lab job, played again."""

import functools

from plotroom.lab.variants import Variant
from plotroom.referee.recording import Recording
from plotroom.web.jobs import Job
from plotroom.web.seats import plain_player


@functools.lru_cache(maxsize=2)
def sample_battle(job: Job, case: int, battle: int) -> Recording:
    sample = job.news.samples[case]
    players = {side: plain_player(player) for side, player in sample.players.items()}
    variant = Variant(sample.label, set=sample.changes, players=players)
    return Recording(*variant.apply(job.scenario(), None), sample.seed, battle)
