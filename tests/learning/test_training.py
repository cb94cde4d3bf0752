"""The recipes, on a tiny scale. They need the `train` extra."""

import random
import shutil
from pathlib import Path

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from kbqa.evaluation.cases import Case  # noqa: E402
from kbqa.learning.examples import opened  # noqa: E402
from kbqa.learning.export import export  # noqa: E402
from kbqa.learning.fitting import Choice, fit  # noqa: E402
from kbqa.learning.lessons import Question, lesson  # noqa: E402
from kbqa.learning.network import Network  # noqa: E402
from kbqa.learning.searched import Prior, Search  # noqa: E402
from kbqa.learning.train import train  # noqa: E402
from kbqa.learning.variants import variants_of  # noqa: E402
from kbqa.learning.worlds import World  # noqa: E402
from kbqa.learning.written import notation_of  # noqa: E402
from kbqa.parsing.learned import network as shipped  # noqa: E402


def written(name):
    variants = variants_of(World.read(Path(f"training/worlds/{name}.yaml")))
    _, source, found = next(variants)
    yield from ((source, each) for _, each in found)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """The checkpoint of a finished run, that of one that was stopped half way, and the questions."""
    folder = tmp_path_factory.mktemp("runs")
    lessons = filter(None, (lesson(each, source, random.Random(0)) for source, each in written("record-label")))
    questions = [Question("written", held_out=at >= 12, variants=[each]) for at, each in enumerate(lessons)][:16]
    steps = train(questions, folder / "whole.pt", epochs=4, save_every=2)
    next(steps)
    shutil.copy(folder / "whole.pt", folder / "stopped.pt")
    list(steps)
    return folder / "whole.pt", folder / "stopped.pt", questions


def weights(checkpoint):
    return torch.load(checkpoint)["network"]


def test_a_resumed_run_ends_as_an_unbroken_one(trained):
    whole, stopped, questions = trained
    assert not all(map(torch.equal, weights(whole).values(), weights(stopped).values()))
    assert len(list(train(questions, stopped, epochs=4, save_every=2))) == 1
    assert all(map(torch.equal, weights(whole).values(), weights(stopped).values()))


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_exported_network_agrees_step_by_step(trained, tmp_path):
    checkpoint, _, questions = trained
    export(checkpoint, tmp_path)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 40e6
    exact, [taught] = Network().eval(), questions[3].variants
    exact.load_state_dict(weights(checkpoint))
    last, places = [0, *taught.steps[:-1, 0].tolist()], taught.steps[:, 1].tolist()
    with torch.no_grad():
        written, targets, memory, _ = exact.encoder(
            *(torch.from_numpy(each)[None] for each in taught.scene.inputs().values())
        )
        expected, _ = exact.decoder(
            written[:, last], torch.tensor([places]), torch.arange(len(last)), targets, memory, None
        )
    quantised = shipped.Network(str(tmp_path / "encoder.onnx"), str(tmp_path / "decoder.onnx"))
    state = quantised.encode(taught.scene)
    past = quantised.begin(state)
    for action, place, logits in zip(last, places, expected[0], strict=True):
        found, past = quantised.step(state, past, [action], [place])
        assert np.corrcoef(found[0], logits)[0, 1] > 0.98


def test_a_search_takes_the_program_that_the_words_suggest(write):
    names = [path.stem for path in sorted(Path("training/worlds").glob("*.yaml")) if "after(" in path.read_text()][:30]
    prior = Prior([each for name in names for _, each in written(name)])
    path = write("crews.csv", "Boat,Club,Wins\nWren,Ash,2\nTern,Elm,9\nSkua,Ash,4\nRook,Oak,1\n")
    cases = {
        ("which boat has the most wins?", "Tern"): "show(top(crew, wins), boat)",
        ("how many boats does ash have?", 2): "show(crew[club == 'Ash'], count(crew))",
        ("how many wins does wren have?", 2): "show(crew[boat == 'Wren'], wins)",
    }
    with opened(path) as source:
        search = Search(source, prior)
        for (question, answer), text in cases.items():
            assert search.example(Case(question, [[answer]])).program == notation_of(source).read(text)
        assert search.example(Case("who won in 1066?", [["Harold"]])) is None


def test_the_ranker_learns_how_often_a_sign_is_right():
    chance, data = random.Random(0), []
    for sign, share in [(0.0, 0.2), (1.0, 0.9)] * 500:
        data.append(Choice([{"both asked": 1.0, "sign": sign}], [chance.random() < share]))
    ranker = fit(data)
    odds = np.exp(ranker.scores([{"both asked": 1.0, "sign": sign} for sign in (0.0, 1.0)]))
    assert odds / (1 + odds) == pytest.approx([0.2, 0.9], abs=0.05)
