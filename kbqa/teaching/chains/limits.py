"""Find the limits that words such as "major" stand for: in a lesson's form, or between its answer and the rest."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from kbqa.linking.kinds import is_quantity
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.schema.model import Property
from kbqa.teaching.bench import Bench
from kbqa.teaching.chains.forms import form_of
from kbqa.teaching.chains.moves import Bound, Chain
from kbqa.teaching.study import Study
from kbqa.teaching.words import parts_of, strange

MAX_BOUNDS = 12
TRIED = 3  # the likeliest chains of a lesson are searched for its answer

Gap = tuple[float, float]  # the limit is at least the first, and below the second


def stated(studies: Sequence[Study], bench: Bench) -> Iterator[Bound]:
    for study in studies:
        for term in walk(study.form) if study.form else ():
            match term:
                case t.Compare(sign, t.Get(Property() as prop), t.Const(value)) if sign in "<≤≥>" and is_quantity(prop):
                    if all(link.terminal != "NUMBER" for link in bench.lattice(study.lesson).links):
                        yield Bound(prop, sign, value)


def inferred(
    lost: Sequence[tuple[Study, Sequence[tuple[Chain, float]]]], bench: Bench, known: Sequence[Bound]
) -> Iterator[Bound]:
    """For each property, the roundest limit on which the most lessons agree."""
    gaps: dict[tuple[Property, int], list[Gap]] = defaultdict(list)
    for study, chains in lost:
        found = dict(gap for chain, _ in reversed(chains) for gap in _gaps(study, chain, bench))
        for key, gap in found.items():
            gaps[key] += [gap] * (1 if len(set(study.wanted)) < 3 else 2)
    for (prop, sign), own in gaps.items():
        agreed = max(([gap for gap in own if gap[0] <= low < gap[1]] for low, _ in own), key=len)
        low, high = max(low for low, _ in agreed), min(high for _, high in agreed)
        operator = ">" if sign > 0 else "<"
        settled = any(each[:2] == (prop, operator) and low <= sign * float(each.value) < high for each in known)
        if len(agreed) > 1 and not settled:
            yield Bound(prop, operator, sign * _roundest(low, high))


def _gaps(study: Study, chain: Chain, bench: Bench) -> Iterator[tuple[tuple[Property, int], Gap]]:
    """If the answer is the things of the chain that have the most of something, or the least."""
    schema, cls, wanted = bench.source.schema, chain[-1].target, {str(cell).casefold() for (cell,) in study.wanted}
    things = form_of(chain, schema)
    if not (cls and isinstance(things, t.Set) and strange(bench.lattice(study.lesson), parts_of(things))):
        return
    for prop in (prop for prop in schema.properties_of(cls) if is_quantity(prop) and prop.single):
        columns = (t.Lambda(things.vars, value) for value in (things.vars[0], t.Get(prop, things.vars[0])))
        rows = [(str(name).casefold(), size) for name, size in bench.rows(t.Listing(things, tuple(columns))) or ()]
        for sign in (1, -1) if wanted < {name for name, _ in rows} else ():
            sizes = [(name in wanted, sign * size) for name, size in rows if isinstance(size, int | float)]
            low = max((size for inside, size in sizes if not inside), default=math.inf)
            if low < (high := min((size for inside, size in sizes if inside), default=-math.inf)):
                yield (prop, sign), (low, high)


def _roundest(low: float, high: float) -> int | float:
    scale = math.ceil(math.log10(max(abs(low), abs(high))))
    steps = (each * 10**power for power in range(scale, scale - 12, -1) for each in (1, 0.5))
    found = next((point for step in steps if (point := round(math.ceil(low / step) * step, 12)) < high), low)
    return int(found) if found == int(found) else found
