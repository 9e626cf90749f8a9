"""Play a study again from its evidence."""

import dataclasses
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

from plotroom.kernel.errors import InputError, quote
from plotroom.kernel.plugins import adding, in_use
from plotroom.kernel.prose import listed
from plotroom.lab.agreement import Agreement, agreement
from plotroom.lab.balance import balance
from plotroom.lab.compare import compare
from plotroom.lab.design import design
from plotroom.lab.evidence import Evidence, KeptVariant, NamedPlugin
from plotroom.lab.exact import exact
from plotroom.lab.exploit import exploit
from plotroom.lab.inquiry import Inquiry, Kind
from plotroom.lab.matters import matters
from plotroom.lab.odds import odds
from plotroom.lab.playtest import playtest
from plotroom.lab.progress import Watcher, ignore
from plotroom.lab.study import Study
from plotroom.lab.sweep import sweep
from plotroom.lab.variants import Variant
from plotroom.scenarios.document import Document, fold_keys
from plotroom.scenarios.kept import load_kept
from plotroom.scenarios.scenario import FilePath

_STUDIES: dict[Kind, Callable[..., Study]] = {
    "odds": odds,
    "exploit": exploit,
    "exact": exact,
    "sweep": sweep,
    "compare": compare,
    "balance": balance,
    "design": design,
    "matters": matters,
    "playtest": playtest,
}


@dataclasses.dataclass(frozen=True)
class Rerun:
    study: Study  # as it came out this time
    agreement: Agreement
    claimed_command: str  # unchecked, so no report may offer it to be run

    @property
    def agrees(self) -> bool:
        return not self.agreement.differences


def rerun(
    evidence: FilePath | Evidence,
    *,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Watcher = ignore,
) -> Rerun:
    """Play the study in a file of evidence again, and set its figures beside those in the file.

    Any plug-ins that it used must be in use. Ctrl-C raises `Interrupted`.
    """
    evidence = evidence if isinstance(evidence, Evidence) else Evidence.read(Path(evidence))
    study = ask(inquiry_in(evidence), workers=workers, cluster=cluster, progress=progress)
    found = agreement(evidence, study.evidence())
    if not found.differences:
        then = evidence.result
        is_timed = then.get("stopped_by") in ("time", "precision")
        stopped_by = then["stopped_by"] if is_timed else study.stopped_by
        study = dataclasses.replace(study, stopped_by=stopped_by)
    return Rerun(study, found, str(evidence.result.get("command", "")))


def ask(inquiry: Inquiry, **running: Any) -> Study:
    """`running` has the arguments that say where to play it, for any study that takes them."""
    study, given = _STUDIES[inquiry.kind], inquiry.settings.given()
    takes = inspect.signature(study).parameters
    if "path" in takes and len(given.get("vary", ())) == 1:
        ((given["path"], given["values"]),) = given.pop("vary").items()
    if "variants" in takes:
        given["variants"] = inquiry.variants
    given |= {name: value for name, value in running.items() if name in takes}
    scenarios = inquiry.scenarios if "scenarios" in takes else inquiry.scenarios[0]
    try:
        inspect.signature(study).bind(scenarios, **given)
    except TypeError as error:
        raise InputError(f"These settings do not suit `{inquiry.kind}`: {error}.") from None
    return study(scenarios, **given)


def inquiry_in(evidence: Evidence) -> Inquiry:
    """A plug-in is never taken from evidence. It must be one that the user has put in use."""
    offered = {plugin.name: plugin.path for plugin in in_use().plugins}
    if missing := sorted(quote(p.name) for p in evidence.all_plugins if p.name not in offered):
        raise InputError(
            f"This study used plug-ins, which evidence does not hold. Get {listed(missing)} from "
            "its author, and give each with --plugin if you trust it."
        )

    def paths(plugins: list[NamedPlugin]) -> list[str]:
        return [offered[each.name] for each in plugins]

    def variant(kept: KeptVariant) -> Variant:
        rules = [Document(each.name, fold_keys(each.data, each.name)) for each in kept.rules]
        return Variant(kept.name, paths(kept.plugins), rules, kept.set, kept.players)

    try:
        with adding(paths(evidence.plugins), to=None):
            scenarios = [load_kept(each.data, each.name) for each in evidence.scenarios]
    except InputError as error:
        raise InputError(f"This evidence is from Plotroom {evidence.version}. {error}") from None
    variants = list(map(variant, evidence.variants))
    return Inquiry(evidence.kind, scenarios, evidence.settings, variants)
