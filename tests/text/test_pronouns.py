import json
from pathlib import Path

import pytest

from kbqa import resources
from kbqa.errors import ModelError
from kbqa.language import syntax
from kbqa.text.pronouns import Reference, antecedents, resolve_pronouns
from kbqa.text.pronouns.entities import Entities
from kbqa.text.pronouns.lexicon import kind_of
from kbqa.text.pronouns.mentions import find_mentions
from kbqa.text.pronouns.ranker import MODEL, Ranker

pytestmark = pytest.mark.skipif(not syntax.is_installed(), reason=syntax.MISSING)


def resolved(text):
    return [f"{text[slice(*each.pronoun)]}: {text[slice(*each.antecedent)]}" for each in resolve_pronouns(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # Agreement
        ("Laura phoned Martin. He was asleep.", ["He: Martin"]),
        ("Martin phoned Laura. She was asleep.", ["She: Laura"]),
        ("Mr. Oduya thanked Mrs. Pratt. She smiled.", ["She: Mrs. Pratt"]),
        ("The baker bought an oven. It was enormous.", ["It: an oven"]),
        ("The shelf held six jars. They were empty.", ["They: six jars"]),
        ("Laura and Martin own a boat. They sail on Sundays.", ["They: Laura and Martin"]),
        # Relaxed agreement
        ("The pilot checked the map. She frowned.", ["She: The pilot"]),
        ("The committee met in a barn. They approved the plan.", ["They: The committee"]),
        # Binding
        ("Martin said that Oliver had hurt himself.", ["himself: Oliver"]),
        ("Martin said that Oliver had hurt him.", ["him: Martin"]),
        ("The firm sold its warehouse.", ["its: The firm"]),
        ("After her lecture, Laura took a taxi.", ["her: Laura"]),
        # Chains end in a phrase, which is tight
        ("Laura Finch keeps bees. She sells honey. Her stall is busy.", ["She: Laura Finch", "Her: Laura Finch"]),
        ("The ferry, which sank in a storm, was old. It had no radio.", ["It: The ferry"]),
        ("Laura Finch is a chemist. She lives in Leeds.", ["She: Laura Finch"]),
    ],
)
def test_resolves(text, expected):
    assert resolved(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n ",
        "We sold you a lamp, and I regret nothing.",
        "We packed the tent. It was raining.",
        "We packed the tent. It seems that nobody came.",
        "We read the manual. It is important to rest.",
        "The kettle boiled. She left.",
        "He left. He never wrote.",
    ],
)
def test_gives_nothing_where_no_pronoun_refers_to_the_text(text):
    assert resolve_pronouns(text) == []


def test_offsets_count_characters_and_keys_count_tokens():
    text = "Café news:  Laura lost her keys."
    assert resolve_pronouns(text) == [Reference(pronoun=(23, 26), antecedent=(12, 17))]
    doc = syntax.parse(text)
    assert {doc[at].text: span.text for at, span in antecedents(doc).items()} == {"her": "Laura"}


def test_a_surname_takes_the_gender_of_the_full_name():
    text = "Laura Finch hired Martin Boyle. Later Boyle thanked Finch. She was pleased."
    assert resolved(text) == ["She: Finch"]


def test_a_husband_and_wife_are_not_linked_by_their_surname():
    entities = Entities()
    for mention in find_mentions(syntax.parse("Mr. Finch cooked. Mrs. Finch ate.")):
        entities.add_phrase(mention)
    assert [entity.gender for entity in entities.of.values()] == ["masculine", "feminine"]


def test_looks_back_only_a_few_sentences():
    assert resolved("Laura arrived. " + "The rain fell. " * 2 + "She left.") == ["She: Laura"]
    assert resolved("Laura arrived. " + "The rain fell. " * 8 + "She left.") == []


@pytest.mark.parametrize(
    ("noun", "kind"), [("plumber", "person"), ("state", "group"), ("frustration", "idea"), ("zzyx", "unknown")]
)
def test_kinds_of_nouns(noun, kind):
    assert kind_of(noun) == kind


def test_refuses_weights_in_another_format():
    saved = json.loads(Path(resources.model(MODEL)).read_bytes())
    with pytest.raises(ModelError, match="format"):
        Ranker(saved | {"format": 2})
