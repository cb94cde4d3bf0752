"""The operators: what each takes and gives, and the part of a sketch that it stands for.

The shipped network knows them by their order here, so a change means training it again.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from kbqa import sketch as s
from kbqa.logic import terms as t
from kbqa.programs import meanings as m
from kbqa.programs.tree import ORDERED, Call, Kind, Program, kind_of_leaf


class Slot(NamedTuple):
    accepts: Kind
    read: Callable[[Any], Any]  # from what an argument means by itself to what it means here


@dataclass(frozen=True)
class Operator:
    gives: Kind
    meaning: Callable[..., Any]
    takes: tuple[Slot, ...] = ()
    rest: Slot | None = None  # for any number of further arguments
    transparent: bool = False  # its value is of the type of its first argument


SET = Slot(Kind.SET | Kind.COLUMN | Kind.STEP, m.as_set)
TEST = Slot(Kind.TEST | SET.accepts, m.as_test)
MEASURE = Slot(ORDERED | Kind.FLAG, m.as_measure)
AMOUNT = Slot(Kind.NUMBER, m.as_measure)
TERM = Slot(Kind.NUMBER | Kind.FIGURE, m.as_measure)
TOTAL = Slot(Kind.AGGREGATE, m.as_measure)
COLUMN = Slot(Kind.COLUMN | Kind.STEP, m.as_measure)
MOMENT = Slot(Kind.MOMENT, m.as_measure)
WORDING = Slot(Kind.TEXT, m.as_measure)
OPERAND = Slot(ORDERED | Kind.FIGURE | Kind.PERIOD | Kind.QUOTE, m.as_operand)  # narrowed by the left side
STEP = Slot(Kind.STEP, m.as_step)
SIZE = Slot(Kind.FIGURE, m.as_size)
QUOTE = Slot(Kind.QUOTE, str)
ITEM = Slot(MEASURE.accepts | Kind.STEP | Kind.CLAUSE, m.as_measure)

_FIGURE = Kind.NUMBER | Kind.AGGREGATE
_ANY_FIGURE = ORDERED | Kind.AGGREGATE
_PART_KINDS = {"year-quarter": Kind.TEXT, "year-month": Kind.TEXT, "weekday": Kind.TEXT, "date": Kind.DATE}

OPERATORS: dict[str, Operator] = {
    # Questions
    "show": Operator(Kind.QUESTION, m.question, (SET,), ITEM),
    "whether": Operator(Kind.QUESTION, m.whether, (SET,), TEST),
    "by": Operator(Kind.CLAUSE, m.Key, (SET,)),
    "asc": Operator(Kind.CLAUSE, partial(m.Order, False), (MEASURE,)),
    "desc": Operator(Kind.CLAUSE, partial(m.Order, True), (MEASURE,)),
    "distinct": Operator(Kind.CLAUSE, m.Distinct),
    "everything": Operator(Kind.CLAUSE, s.Everything),
    # Sets
    "where": Operator(Kind.SET, m.where, (SET, TEST), TEST),
    "top": Operator(Kind.SET, partial(s.Top, descending=True), (SET, MEASURE, SIZE)),
    "bottom": Operator(Kind.SET, partial(s.Top, descending=False), (SET, MEASURE, SIZE)),
    "first": Operator(Kind.SET, partial(m.listed, last=False), (SET, SIZE)),
    "last": Operator(Kind.SET, partial(m.listed, last=True), (SET, SIZE)),
    "after": Operator(Kind.SET, partial(m.beside, ">"), (SET,)),
    "before": Operator(Kind.SET, partial(m.beside, "<"), (SET,)),
    "targets": Operator(Kind.SET, s.targets, (STEP, SET)),
    "back": Operator(Kind.STEP, m.back, (STEP,)),
    # Tests
    "to": Operator(Kind.TEST, m.related, (STEP, SET)),
    "not": Operator(Kind.TEST, m.negated, (TEST,)),
    "other": Operator(Kind.TEST, m.other, (Slot(Kind.VALUE, m.as_set),)),
    "or": Operator(Kind.TEST, m.either, (TEST, TEST), TEST),
    "and": Operator(Kind.TEST, m.both, (TEST, TEST), TEST),
    "also": Operator(Kind.TEST, s.Also, (TEST,)),
    "every": Operator(Kind.TEST, m.every, (SET,)),
    "missing": Operator(Kind.TEST, m.missing, (COLUMN,)),
    "same": Operator(Kind.TEST, s.sharing, (COLUMN, SET)),
    "latest": Operator(Kind.TEST, partial(m.at_end, "max"), (COLUMN,)),
    "earliest": Operator(Kind.TEST, partial(m.at_end, "min"), (COLUMN,)),
    "below": Operator(Kind.TEST, partial(m.past, ">"), (SET,)),
    "above": Operator(Kind.TEST, partial(m.past, "<"), (SET,)),
    "between": Operator(Kind.TEST, m.between, (MEASURE, OPERAND, OPERAND)),
    **{sign: Operator(Kind.TEST, partial(m.compare, sign), (MEASURE, OPERAND)) for sign in t.COMPARISONS},
    **{test: Operator(Kind.TEST, partial(s.Compare, test), (WORDING, QUOTE)) for test in t.TEXT_TESTS},
    # Measures of one thing
    "label": Operator(Kind.TEXT, s.Label),
    **{
        part: Operator(_PART_KINDS.get(part, Kind.NUMBER) | Kind.COLUMN, partial(s.Part, part), (MOMENT,))
        for part in t.DATE_PARTS
    },
    "decade": Operator(
        Kind.NUMBER | Kind.COLUMN, partial(s.Part, "decade"), (Slot(Kind.MOMENT | Kind.YEAR, m.as_measure),)
    ),
    **{sign: Operator(Kind.NUMBER, partial(m.arithmetic, sign), (AMOUNT, TERM)) for sign in (*t.ARITHMETIC, "%")},
    "days": Operator(Kind.NUMBER, partial(s.Arithmetic, "days"), (Slot(Kind.DATE, m.as_measure),) * 2),
    "convert": Operator(Kind.NUMBER, m.converted, (AMOUNT, Slot(Kind.UNIT, m.as_operand))),
    # Measures of many
    "count": Operator(_FIGURE, m.count, (Slot(SET.accepts, m.as_counted),)),
    **{name: Operator(_FIGURE, partial(m.fold, name), (AMOUNT,)) for name in ("sum", "mean", "median", "stdev")},
    **{name: Operator(_ANY_FIGURE, partial(s.Fold, name), (MEASURE,), transparent=True) for name in ("min", "max")},
    "under": Operator(_ANY_FIGURE, s.Under, (MEASURE, TEST), transparent=True),
    "per": Operator(_FIGURE, m.per, (TOTAL, SET)),
    "of": Operator(_ANY_FIGURE, partial(s.Fold, "max"), (MEASURE, SET), transparent=True),
    "peers": Operator(_FIGURE, s.Peers, (TOTAL, COLUMN)),
    "share": Operator(_FIGURE, m.share, (TOTAL, TEST)),
    "part": Operator(_FIGURE, m.part, (TOTAL,)),
    **{
        name: Operator(_FIGURE, partial(m.change, name), (AMOUNT, TEST, TEST))
        for name in ("excess", "gap", "ratio", "rise", "growth")
    },
}


def kind_of(program: Program) -> Kind:
    if not isinstance(program, Call):
        return kind_of_leaf(program)
    operator = OPERATORS[program.operator]
    if operator.transparent and program.args:
        return kind_of(program.args[0]) & ORDERED | Kind.AGGREGATE
    return operator.gives


def slot_after(operator: Operator, args: tuple[Program, ...]) -> Slot | None:
    """The slot that follows these arguments, if any does."""
    slot = operator.takes[len(args)] if len(args) < len(operator.takes) else operator.rest
    if slot is OPERAND:
        left = kind_of(args[0])
        literals = Kind.FIGURE | Kind.PERIOD if left & Kind.NUMBER else Kind.QUOTE if left & Kind.TEXT else Kind.PERIOD
        return slot._replace(accepts=left & ORDERED | literals)
    return slot


def is_well_typed(program: Program) -> bool:
    if not isinstance(program, Call):
        return True
    operator = OPERATORS.get(program.operator)
    if not operator or len(program.args) < len(operator.takes) or not all(map(is_well_typed, program.args)):
        return False
    slots = (slot_after(operator, program.args[:at]) for at in range(len(program.args)))
    return all(slot and kind_of(arg) & slot.accepts for slot, arg in zip(slots, program.args, strict=True))


def sketch_of(program: Program) -> Any:
    """What a well-typed program means: a sketch, if it is a question. Raises `FormError` if that is nothing."""
    if not isinstance(program, Call):
        return program
    operator = OPERATORS[program.operator]
    slots = (*operator.takes, *[operator.rest] * (len(program.args) - len(operator.takes)))
    return operator.meaning(*(slot.read(sketch_of(arg)) for slot, arg in zip(slots, program.args, strict=True) if slot))
