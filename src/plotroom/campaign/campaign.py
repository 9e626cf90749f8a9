"""A campaign's file, as its game master may change it."""

import contextlib
import itertools
import os
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from plotroom.campaign import file, muster, recruits, refits, results, rulings
from plotroom.campaign.entries import sides_after
from plotroom.campaign.naming import choose
from plotroom.campaign.records import Battle, Data, Side, State
from plotroom.campaign.recruits import Recruits
from plotroom.campaign.standing import Fought, Standing, roster_of
from plotroom.games import edition_for
from plotroom.kernel import plugins
from plotroom.kernel.errors import InputError
from plotroom.kernel.schema import as_input_error, check_prose
from plotroom.players import Players
from plotroom.players.tactics import Tactics
from plotroom.referee.match import Conflict
from plotroom.referee.rehearsal import Budget, PracticeWatcher
from plotroom.referee.rulings import LONGEST_NOTE
from plotroom.referee.save_file import is_save, require_room
from plotroom.referee.saved_scenario import require_plugins
from plotroom.referee.session import Session, resume, start
from plotroom.referee.settings import DiceModes
from plotroom.referee.stage import Stage
from plotroom.scenarios.scenario import FilePath, Scenario, Source, load


def new_campaign(
    source: Source, path: FilePath, *, title: str = "", overwrite: bool = False
) -> "Campaign":
    """Begin a campaign with a scenario's forces, or with a saved game as its first battle."""
    path = Path(path)
    require_room(path, overwrite)
    if isinstance(source, str | os.PathLike) and is_save(Path(source)):
        if path.resolve() == Path(source).resolve():
            raise InputError(f"{path}: is the saved game. Give the campaign a file of its own.")
        with resume(source, referee=True) as session:
            state = _founded(session.scenario, title)
            state.battles.append(_battle_in(session, path))
    else:
        state = _founded(load(source), title)
    file.create(path, [("Began the campaign.", state)], overwrite)
    return Campaign(path)


def _founded(scenario: Scenario, title: str) -> State:
    stage, setting = Stage.set_up(scenario), scenario.to_data()
    if not any(table["unit"] for table in sides_after(stage)):
        raise InputError(f"{scenario.name}: has no units that last from one battle to the next.")
    state = State(
        id=str(uuid.uuid4()),
        title=rulings.as_title(title or scenario.title[: rulings.LONGEST_TITLE]),
        plugins=plugins.needed_for(scenario.game, edition_for(scenario.game)),
        setting=setting,
        sides=[Side(table={k: v for k, v in t.items() if k != "unit"}) for t in setting["side"]],
    )
    for side in state.sides:
        recruits.enrol_side(state, side, stage)
    return state


def _battle_in(session: Session, campaign: Path) -> Battle:
    seen, save = session.show(), Path(session.file).resolve()
    with contextlib.suppress(ValueError):  # on Windows, it may be on another drive
        save = Path(os.path.relpath(save, campaign.resolve().parent))
    seats = {"players": seen.players, "dice": seen.dice}
    return Battle(title=seen.title, save=save.as_posix(), game_id=session.game_id, **seats)


class Campaign:
    """Each change is on disk before its method returns, and one that raises `InputError` has
    changed nothing. With `expect`, it raises `Conflict` if another has changed that revision.

    `who` is `all`, a side, a unit, a class, or so many of a class, as in `2 Cruiser`.
    """

    def __init__(self, path: FilePath, *, expect: int | None = None) -> None:
        self.path = Path(path)
        self._expect = expect

    def __fspath__(self) -> str:
        return str(self.path)

    def show(self) -> Standing:
        """A battle's result counts as soon as it is over. Looking never changes the file."""
        with file.opened(self.path) as journal:
            state, last_change = self._state(journal), journal.last_change()
            may_undo, may_redo = (journal.has(journal.head + step) for step in (-1, 1))
        sides, problem, remarks = list[str](), "", list[str]()
        try:
            self._settle(state)
            if not state.open_battle:
                scenario, remarks = muster.next_battle(state, self.path.name)
                sides = scenario.sides
        except InputError as error:
            problem = str(error)
        return Standing(
            title=state.title,
            game=state.game.name,
            revision=journal.revision,
            last_change=last_change,
            may_undo=may_undo,
            may_redo=may_redo,
            battles=tuple(
                Fought(b.title, b.save, b.outcome, b.result, b.losses) for b in state.battles
            ),
            rosters=tuple(roster_of(state, side) for side in state.sides),
            next_sides=tuple(sides),
            problem=problem,
            remarks=tuple(remarks),
        )

    def records(self) -> State:
        """As they were last written, which is quick to read."""
        with file.opened(self.path) as journal:
            return journal.state()

    def next_battle(self) -> Scenario:
        """For `odds`, or anything else that takes a scenario."""
        with file.opened(self.path) as journal:
            state = self._at_rest(journal)
        return muster.next_battle(state, self.path.name)[0]

    def fight(
        self,
        save: FilePath | None = None,
        *,
        title: str = "",
        players: Players | None = None,
        dice: DiceModes | None = None,
        seed: int | None = None,
        practice: Budget = None,
        progress: PracticeWatcher | None = None,
        tactics: Sequence[Tactics] | None = None,
    ) -> Path:
        """Begin the next battle, as a saved game beside the campaign, and return its path. A side
        keeps the player and the dice that it last began with. The options are those of `start`."""
        with file.opened(self.path) as journal:
            state = self._at_rest(journal)
        scenario, _ = muster.next_battle(state, self.path.name, title)
        path = Path(save) if save else self._free_name(len(state.battles) + 1)

        def seats(earlier: dict[str, str], given: Mapping[str, Any] | None) -> Data:
            """The later wins, so what is given comes last."""
            kept = set(scenario.sides).difference(given or ())
            return {k: v for k, v in earlier.items() if k in kept} | dict(given or {})

        with start(
            scenario,
            path,
            players=seats(state.players, players),
            dice=seats(state.dice, dice),
            seed=seed,
            referee=True,
            practice=practice,
            progress=progress,
            tactics=tactics,
        ) as session:
            state.battles.append(_battle_in(session, self.path))
        try:
            seen = journal.revision
            with self._writing() as journal:
                _require_revision(journal, seen)
                journal.add(f"Began battle {len(state.battles)}.", state)
        except InputError:
            path.unlink()
            raise
        return path

    def end_battle(self) -> Standing:
        """Break off the battle that is being fought, and take its units as they stand."""
        with self._writing() as journal:
            self._settle(state := self._state(journal))
            if not state.open_battle:
                raise InputError("No battle is being fought.")
            self._settle(state, even_if_unfinished=True)
            journal.add(f"Broke off battle {len(state.battles)}.", state)
        return self.show()

    def pick(self, *who: str, also: Sequence[str] = (), out: Sequence[str] = ()) -> Standing:
        """Of each side that `who` names, only those fight next. `also` joins those that are already
        picked, and `out` sits out."""
        return self._change(lambda state: rulings.pick(state, [*who], [*also], [*out]))

    def add(
        self,
        side: str,
        *units: Recruits,
        source: Source | None = None,
        names: Sequence[str] = (),
        new_side: bool = False,
    ) -> Standing:
        """Give a side more of a class on any roster, as in `2 Cruiser`, or a unit's own table.

        The classes may come from a `source`: a scenario, or any file of units that can be imported.
        With no `units`, the whole file joins, or the scenario's side of that name or place.
        """

        def change(state: State) -> str:
            if new_side:
                recruits.new_side(state, side)
            return recruits.add(state, side, units, source, [*names])

        return self._change(change)

    def repair(
        self, *who: str, periods: int | None = None, only: Sequence[str] = (), note: str = ""
    ) -> Standing:
        """In full, or `only` some keys; or else for so many `periods` of the game's own rule."""
        if periods is not None and only:
            raise InputError("Give --for or --only, not both.")

        def change(state: State) -> str:
            chosen = choose(state, who or ["all"])
            if periods is None:
                return refits.in_full(state, chosen, "repair", only, _tidy(note))
            return refits.by_the_rules(state, chosen, periods, _tidy(note))

        return self._change(change)

    def resupply(self, *who: str, note: str = "") -> Standing:
        """Put back the fuel, shots, supplies or fighters that they have used."""
        return self._change(
            lambda state: refits.in_full(
                state, choose(state, who or ["all"]), "resupply", (), _tidy(note)
            )
        )

    def set(self, values: Mapping[str, object], *, note: str = "") -> Standing:
        """Rule on values, such as `{"Picket 2.damage": 1, "Blue.haven": 2, "rounds": 20}`."""
        if not values:
            raise InputError("Say what to set, as in Tigress.damage=1.")
        return self._change(
            lambda state: " ".join(
                rulings.set_value(state, path, value, _tidy(note)) for path, value in values.items()
            )
        )

    def rename(self, unit: str, name: str) -> Standing:
        return self._change(lambda state: rulings.rename(state, unit, name))

    def strike(self, *who: str, note: str = "") -> Standing:
        """Count them as lost."""
        return self._change(lambda state: rulings.settle_fate(state, [*who], True, _tidy(note)))

    def revive(self, *who: str, note: str = "") -> Standing:
        """Bring lost units back, as they were before they were lost."""
        return self._change(lambda state: rulings.settle_fate(state, [*who], False, _tidy(note)))

    def undo(self) -> Standing:
        """Take back the last change. If that began a battle, its save stays, but does not count."""
        return self._step(-1, "undo")

    def redo(self) -> Standing:
        return self._step(1, "redo")

    def _step(self, step: int, verb: str) -> Standing:
        with self._writing() as journal:
            if not journal.has(journal.head + step):
                raise InputError(f"There is nothing to {verb}.")
            journal.move_to(journal.head + step)
            self._state(journal)
        return self.show()

    def _change(self, change: Callable[[State], str]) -> Standing:
        with self._writing() as journal:
            state = self._at_rest(journal)
            journal.add(change(state), state)
        return self.show()

    @contextlib.contextmanager
    def _writing(self) -> Iterator[file.Journal]:
        with file.opened(self.path, to_write=True) as journal:
            _require_revision(journal, self._expect)
            yield journal
        if self._expect is not None:
            self._expect = journal.revision

    def _state(self, journal: file.Journal) -> State:
        state = journal.state()
        try:
            require_plugins(state.plugins)
        except InputError as error:
            raise InputError(f"{self.path}: {error}") from None
        return state

    def _at_rest(self, journal: file.Journal) -> State:
        _require_revision(journal, self._expect)
        self._settle(state := self._state(journal))
        if battle := state.open_battle:
            raise InputError(
                f"Battle {len(state.battles)} is still being fought, in {battle.save}. Finish it, "
                "end it as it stands, or undo it."
            )
        return state

    def _settle(self, state: State, even_if_unfinished: bool = False) -> None:
        if not (battle := state.open_battle):
            return
        path = self.path.parent / battle.save
        if not path.is_file():
            raise InputError(f"{path}: is missing. Put it back, or undo that battle.")
        with resume(path, referee=True) as session, session.held_still():
            if session.game_id != battle.game_id:
                raise InputError(
                    f"{path}: now holds another game. Put it back, or undo that battle."
                )
            outcome, stage = session.show().outcome, session.match.now.stage_to_come()
        if outcome or even_if_unfinished:
            results.take_in(state, battle, stage, outcome)

    def _free_name(self, number: int) -> Path:
        stem = f"{self.path.stem}-battle-{number}"
        stems = itertools.chain([stem], (f"{stem}-{n}" for n in itertools.count(2)))
        paths = (self.path.with_name(f"{each}.plotroom") for each in stems)
        return next(path for path in paths if not path.exists())


def _require_revision(journal: file.Journal, expected: int | None) -> None:
    if expected not in (None, journal.revision):
        raise Conflict("The campaign has changed meanwhile. Look at it again.")


def _tidy(note: str) -> str:
    if len(note) > LONGEST_NOTE:
        raise InputError(f"The note is over the limit of {LONGEST_NOTE} characters.")
    with as_input_error():
        return " ".join(check_prose(note).split()).rstrip(".")
