"""Write a name where a variable only stands for it."""

from kbqa.logic import terms as t
from kbqa.logic.traverse import free_vars, map_children, substitute


def inline_names(term: t.Term) -> t.Term:
    """∃y.(state(y) ∧ y = "Texas" ∧ borders(x, y)) is borders(x, "Texas")."""
    term = map_children(term, inline_names)
    if not isinstance(term, t.Exists):
        return term
    kept, parts = list(term.vars), t.conjuncts(term.body)
    for var in term.vars:
        about = [part for part in parts if var in free_vars(part)]
        names = [
            part.right
            for part in about
            if isinstance(part, t.Compare)
            and (part.operator, part.left) == ("=", var)
            and isinstance(part.right, t.Name)
        ]
        if names and names[0].sort is var.type:
            said = (t.Is(names[0].sort, var), t.Compare("=", var, names[0]))
            match [part for part in about if part not in said]:
                case [t.Holds(_, subject, target)] if (subject == var) != (target == var):
                    kept.remove(var)
                    parts = tuple(substitute(part, {var: names[0]}) for part in parts if part not in said)
    return t.exists(kept, t.conjoin(parts))
