"""One conjunction of a form in the making, with the variables that its joins have brought in."""

from collections.abc import Iterable, Sequence

from kbqa.logic import terms as t
from kbqa.logic.traverse import free_vars, fresh
from kbqa.logic.types import Type
from kbqa.schema.model import Property
from kbqa.schema.paths import Step


class Scope:
    def __init__(self, taken: Iterable[t.Var] = ()) -> None:
        self.taken = set(taken)
        self.vars: list[t.Var] = []
        self.parts: list[t.Term] = []
        self._reached: dict[tuple[t.Term, Step | Property], t.Term] = {}

    def inner(self) -> "Scope":
        return Scope(self.taken)

    def new(self, kind: Type, hint: str) -> t.Var:
        var = fresh(t.Var(hint[0] if hint[0].isascii() and hint[0].isalpha() else "x", kind), self.taken)
        self.taken.add(var)
        self.vars.append(var)
        return var

    def adopt(self, members: t.Set) -> None:
        """Take on the variables of a set that was built apart, as members of it."""
        self.vars += members.vars
        self.taken.update(members.vars)
        self.parts.append(t.In(members.vars, members))

    def require(self, value: t.Term) -> None:
        if not isinstance(value, t.Var):
            self.parts.append(t.Not(t.Missing(value)))

    def follow(self, entity: t.Term, step: Step, *, anew: bool = False) -> t.Term:
        """What the step leads to. Unless `anew`, it is the same thing as the last time that the step was taken."""
        if step.forward and step.to_one:
            return t.Get(step.relation, entity)
        if anew or (entity, step) not in self._reached:
            target = self._reached[entity, step] = self.new(step.target, step.target.name)
            self.parts.append(t.Is(step.target, target))
            self.link(entity, step, target)
        return self._reached[entity, step]

    def link(self, entity: t.Term, step: Step, target: t.Term) -> None:
        self.parts.append(t.Holds(step.relation, *((entity, target) if step.forward else (target, entity))))

    def value(self, entity: t.Term, prop: Property) -> t.Term:
        if prop.single:
            return t.Get(prop, entity)
        if (entity, prop) not in self._reached:
            value = self._reached[entity, prop] = self.new(prop.range, prop.name)
            self.parts.append(t.Holds(prop, entity, value))
        return self._reached[entity, prop]

    def formula(self, free: Sequence[t.Var] = ()) -> t.Term:
        """The conjunction, with an ∃ for the variables that are not free, around just the parts that use them."""
        hidden = [var for var in self.vars if var not in free]
        if not hidden:
            return t.conjoin(self.parts)
        inside = [part for part in self.parts if any(var in hidden for var in free_vars(part))]
        return t.conjoin(
            [*(part for part in self.parts if part not in inside), t.Exists(tuple(hidden), t.conjoin(inside))]
        )

    def members(self, joins: int, values: Sequence[t.Term]) -> list[t.Var]:
        """The first variable, those that came after so many, and any others that the values are of."""
        used = {var for value in values for var in free_vars(value)}
        return [var for at, var in enumerate(self.vars) if not 0 < at < joins or var in used]

    def close(self, members: Sequence[t.Var]) -> t.Lambda:
        return t.Lambda(tuple(members), self.formula(members))
