"""Tell whether a model has read the words that kbqa does not know, or has only passed over them."""

from kbqa import sketch as s
from kbqa.language.tokens import fold
from kbqa.language.wordnet import lemmas
from kbqa.linking.links import Lattice
from kbqa.llm.outline import members_in, tests_in
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.logic.types import Scalar
from kbqa.parsing.accounts import Account
from kbqa.parsing.learned.items import terms_in
from kbqa.schema.model import Member, Relation, Schema
from kbqa.schema.storage import Edges, Joined
from kbqa.scoring import explain


def ignored_words(form: t.Term, account: Account, lattice: Lattice, schema: Schema) -> list[int]:
    """The unknown words, if the reading has too few parts of its own for each to have been read as one.

    A verb needs none if there is a condition, which it may only introduce: "customers who hail from Peru".
    """
    conditioned = any(isinstance(term, t.Compare | t.Holds) for term in walk(form))
    runs = [
        run for run in explain.runs(account.loose) if not (conditioned and all(_is_verb(lattice, at) for at in run))
    ]
    return [at for run in runs for at in run] if len(runs) > _own_parts(form, account, lattice, schema) else []


def _is_verb(lattice: Lattice, at: int) -> bool:
    """One that stands before a function word, or has no other use. "Cancelled orders" has none."""
    word = lattice.tokens[at].word
    leads_on = at + 1 < len(lattice.tokens) and at + 1 not in lattice.content
    return bool(lemmas(word, "v")) and (leads_on or not (lemmas(word, "n") or lemmas(word, "a") or word.endswith("ed")))


def _own_parts(form: t.Term, account: Account, lattice: Lattice, schema: Schema) -> int:
    """How many things the form has that no word was linked to: members, values, and the class that is asked about."""
    said = {term for link in account.links for term in terms_in(link.meaning)}
    values = {value for link in account.links if isinstance(link.meaning, s.Named) for value in link.meaning.values}
    has_class = any(link.terminal == "CLASS" for link in account.links)

    def new(term: t.Term) -> set[Member]:
        return {each for each in members_in(term) if each not in said and _tells(each, schema)}

    columns = form.columns if isinstance(form, t.Listing) else ()
    tested = new(t.Listing(form.set, (), form.order) if isinstance(form, t.Listing) else form)
    # Beside the names of the things that are asked for, a model shows other columns unasked.
    listing = has_class and not all(_tells(each, schema) for column in columns for each in members_in(column))
    shown = not listing and any(new(column) - tested for column in columns)
    texts = {
        value
        for prop, _, value in tests_in(form, schema)
        if prop.range is Scalar.TEXT and prop not in tested
        if value not in values and fold(str(value)) not in fold(lattice.text)
    }
    return len(tested) + shown + len(texts) + (not has_class)


def _tells(member: Member, schema: Schema) -> bool:
    """Unlike a key, a join or a name, which a query needs whatever the question."""
    if isinstance(member, Relation):
        return isinstance(member.storage, Edges)
    label = schema.label(member.domain)
    parts = label.storage.columns if label and isinstance(label.storage, Joined) else ()
    return not (member.identifier or member is label or member.storage in parts)
