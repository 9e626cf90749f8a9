"""One scenario's practice, from doctrine to the last challenge."""

import math
from collections.abc import Mapping, Sequence

from plotroom.practice.ground import Ground
from plotroom.practice.mixing import mixer_for
from plotroom.practice.reply import Replier, Reply
from plotroom.practice.result import Challenge, Plan, Practice

# The parts of the budget.
_REPLYING, _LAST_MIXING, _PRUNING, _CHALLENGES, _JUDGING = 0.72, 0.06, 0.04, 0.14, 0.04
_MIXING = 0.3  # of what replies have just cost

_BATTLES_A_TURN = 120_000  # of the budget, for each turn in which every side searches in full
_LEAST_TURNS, _MOST_TURNS = 3, 12
_PATIENCE = 2
_CLEAR_GAIN = 0.06  # with which a reply is good enough to answer
_SLIGHT_GAIN = 0.002
_QUIET_TURNS = 3  # in a row without more than that, to end early
_MOST_OVERTIMES = 2  # each costs a fifth of the budget more
_DOUBT = 2  # standard errors, by which the range is widened
_GLANCE = 200  # battles, for a provisional score


class Coach:
    def __init__(self, ground: Ground, known: Mapping[int, Sequence[Plan]], battles: int) -> None:
        """`known` has the plans to begin with, for each side that practises."""
        self._ground, self._battles = ground, battles
        self._mixer = mixer_for(ground, known)
        self._sides = tuple(known)
        self._score: float | None = None

    def so_far(self) -> Practice | None:
        if self._score is None:
            return None
        tactics, battles = tuple(self._mixer.tactics), self._ground.battles
        return Practice(tactics, self._sides, self._score, 0, 1, (), battles, is_finished=False)

    def practise(self) -> Practice:
        ground, mixer, battles = self._ground, self._mixer, self._battles
        repliers = [Replier(ground, side) for side in self._sides]
        turns = min(max(battles // _BATTLES_A_TURN, _LEAST_TURNS), _MOST_TURNS)
        each = _REPLYING * battles / (1 + _MIXING) / turns / len(repliers)
        self._glance()
        if any(len(pool) > 1 for pool in mixer.pools.values()):
            mixer.mix(each)
        quiet = 0
        while ground.spent + each < _REPLYING * battles and quiet < _QUIET_TURNS:
            before = ground.spent
            gains = [self._reply(replier, each) for replier in repliers]
            quiet = quiet + 1 if max(gains) < _SLIGHT_GAIN else 0
            mixer.mix(_MIXING * (ground.spent - before))
            self._glance()
        replies = self._withstand_challenges(repliers)
        for replier in repliers:
            self._prune(replier, _PRUNING * battles / len(repliers))
        return self._judge(replies, {replier.side: replier.blur for replier in repliers})

    def give_up(self) -> Practice:
        """For a scenario that is too large for the budget: doctrine's tactics, and no range."""
        self._glance()
        practice = self.so_far()
        assert practice
        return practice

    def choose_among_known(self) -> Practice:
        """With no search: for a scenario that is like those in which the plans were found."""
        self._glance()
        self._mixer.mix(0.7 * self._battles)
        self._mixer.thin()
        each = 0.2 * self._battles / len(self._sides)
        replies = {side: self._mixer.best_known(side, each) for side in self._sides}
        return self._judge(replies, {}, 0.1)

    def _reply(self, replier: Replier, battles: float) -> float:
        mixer, known = self._mixer, self._known(replier.side)
        plan, gain = replier.reply(mixer.tactics, known, battles, _PATIENCE, _CLEAR_GAIN)
        mixer.add(replier.side, plan)
        return gain

    def _prune(self, replier: Replier, battles: float) -> None:
        """Against every plan that the others know, since an order may be there to deter one."""
        mixer, side = self._mixer, replier.side
        anything = [
            [(1 / len(pool), plan) for plan in pool] if (pool := mixer.pools.get(other)) else own
            for other, own in enumerate(mixer.tactics)
        ]
        each = battles / len(mixer.tactics[side])
        mixer.reword(side, lambda plan: replier.plainest(plan, anything, each))

    def _withstand_challenges(self, repliers: Sequence[Replier]) -> dict[int, Plan]:
        """Return each side's last. One that clearly gains is taken in, and answered in its turn."""
        mixer, replies = self._mixer, dict[int, Reply]()
        for _ in range(1 + _MOST_OVERTIMES):
            for side, reply in replies.items():
                mixer.add(side, reply.plan)
            mixer.mix(_LAST_MIXING * self._battles)
            mixer.thin()
            replies = {replier.side: self._challenge(replier) for replier in repliers}
            if max(reply.gain for reply in replies.values()) < _CLEAR_GAIN:
                break
        return {side: reply.plan for side, reply in replies.items()}

    def _challenge(self, replier: Replier) -> Reply:
        battles = _CHALLENGES * self._battles / len(self._sides)
        known = self._known(replier.side)
        return replier.reply(self._mixer.tactics, known, battles, 2 * _PATIENCE)

    def _known(self, side: int) -> list[Plan]:
        """The plans in use, from one that is drawn by its share, and then the newest others."""
        shares, plans = zip(*self._mixer.tactics[side], strict=True)
        first = self._ground.luck.choices(plans, shares)
        return list(dict.fromkeys([*first, *plans, *reversed(self._mixer.pools[side])]))

    def _glance(self) -> None:
        runs = max(1, min(_GLANCE, self._battles // 200))
        (outcome,) = self._ground.play(self._mixer.tactics, [{}], runs)
        self._score = self._ground.score(outcome, 0).share

    def _judge(
        self, replies: Mapping[int, Plan], blurs: Mapping[int, float], part: float = _JUDGING
    ) -> Practice:
        """A search can miss a gain that is within its blur, so the range allows for that too."""
        ground, tactics = self._ground, tuple(self._mixer.tactics)
        changes = [{}, *({side: plan} for side, plan in replies.items())]
        runs = max(8, int(part * self._battles / len(changes)))
        usual, *challenged = ground.play(tactics, changes, runs)
        challenges = []
        for (side, plan), outcome in zip(replies.items(), challenged, strict=True):
            gain = ground.score(outcome, side).share - ground.score(usual, side).share
            challenges.append(Challenge(side, plan, gain, ground.score(outcome, 0).share))
        scores = [ground.score(outcome, 0) for outcome in (usual, *challenged)]
        camps = ground.experiment.camps
        up = max((blur for side, blur in blurs.items() if camps[side] == camps[0]), default=0)
        down = max((blur for side, blur in blurs.items() if camps[side] != camps[0]), default=0)
        low = max(0.0, min(each.share - _DOUBT * math.hypot(each.error, down) for each in scores))
        high = min(1.0, max(each.share + _DOUBT * math.hypot(each.error, up) for each in scores))
        found = scores[0].share, low, high, tuple(challenges), ground.battles
        return Practice(tactics, self._sides, *found)
