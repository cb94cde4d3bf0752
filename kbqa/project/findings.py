"""All that kbqa worked out about some sources, for `kbqa schema` and `kbqa init` to show."""

from collections import defaultdict

from kbqa import sketch as s
from kbqa.linking.kinds import adds_up, is_category, is_flag, is_quantity, is_stock
from kbqa.logic.show import word
from kbqa.logic.types import Scalar
from kbqa.project.derivation import origins
from kbqa.project.opening import closing_all, open_sources
from kbqa.schema.describe import Description, Findings, describe
from kbqa.schema.model import Class, Property
from kbqa.stores.opening import Openable
from kbqa.stores.store import Store

MAX_EXAMPLES = 12


def describe_sources(*sources: Openable) -> list[Description]:
    """One description for each schema that `kbqa.open` would have."""
    with closing_all(open_sources(sources)) as stores:
        return [*map(describe_store, stores)]


def describe_store(store: Store) -> Description:
    return describe(store.schema, findings(store))


def findings(store: Store) -> Findings:
    """What a schema does not record: how questions treat each property, its values, and the origin of a table."""
    schema, examples = store.schema, defaultdict[Property, list[str]](list)
    for prop, text in store.names():
        if len(examples[prop]) < MAX_EXAMPLES:
            examples[prop].append(text)
    found: dict[Class | Property, Description] = {cls: {"derived_from": []} for cls in schema.classes.values()}
    for prop in schema.properties:
        repeats = prop.range is Scalar.TEXT and 2 * prop.distinct <= prop.present and not prop.identifier
        category = repeats and is_category(prop) and prop is not schema.label(prop.domain)
        found[prop] = {"flag": is_flag(prop), "adds_up": _adding(prop), "category": examples[prop] if category else []}
    for prop, parts in origins(store).items():
        stems = (f"{word(part.domain.name)}.{word(part.name)}" for part in parts if part.domain is not prop.domain)
        found[prop.domain]["derived_from"] += stems
    return found


def _adding(prop: Property) -> str | None:
    if not is_quantity(prop) or is_flag(prop):
        return None
    return "yes" if adds_up(s.Field(prop)) else "not over time" if is_stock(prop.phrase) else "no"
