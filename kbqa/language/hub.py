"""The pretrained models that kbqa uses, and where their files come from: the model hub, or the user's own folder."""

import os
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from kbqa.cache import NO_ROOM

FOLDER_VARIABLE = "KBQA_MODELS"  # names a folder with a folder for each model, for machines that are offline
PATIENCE = 30  # seconds for the hub's first reply

T = TypeVar("T")


@dataclass(frozen=True)
class Model:
    name: str  # on the hub
    megabytes: int
    purpose: str
    files: tuple[str, ...] = ("model.safetensors", "config.json", "tokenizer.json")
    lender: str | None = None  # the model that has its `tokenizer.json`, if it has none itself

    @property
    def folder(self) -> str:
        return self.name.partition("/")[2]

    @property
    def is_here(self) -> bool:
        return all(map(self.find, self.files))

    def home(self, filename: str) -> str:
        return self.lender if self.lender and filename == "tokenizer.json" else self.name

    def find(self, filename: str) -> Path | None:
        """The file, if it is on this machine."""
        if chosen := os.environ.get(FOLDER_VARIABLE):
            return path if (path := Path(chosen, self.folder, filename)).exists() else None
        import huggingface_hub as hub

        return (
            Path(cached)
            if isinstance(cached := hub.try_to_load_from_cache(self.home(filename), filename), str)
            else None
        )

    def fetch(self, filename: str) -> Path:
        if chosen := os.environ.get(FOLDER_VARIABLE):
            (path := Path(chosen, self.folder, filename)).stat()  # so that the error names the whole path
            return path
        return self.find(filename) or self.download(filename)

    def download(self, filename: str) -> Path:
        import huggingface_hub as hub

        # Without a network this fails at once, where the download would try again, aloud, for half a minute.
        hub.get_hf_file_metadata(hub.hf_hub_url(self.home(filename), filename), timeout=PATIENCE)
        return Path(hub.hf_hub_download(self.home(filename), filename))

    def load(self, build: Callable[..., T]) -> T | None:
        """What `build` makes of the paths of its files. If that cannot be had, a warning says what to do."""
        advice = f"to work offline, see `kbqa models --help` and ${FOLDER_VARIABLE}"
        try:
            paths = [*map(self.fetch, self.files)]
            if not os.environ.get(FOLDER_VARIABLE):
                advice = f"delete {paths[0].parents[len(Path(self.files[0]).parts) + 1]} to fetch it again"
            return build(*paths)
        except Exception as error:  # the hub, its HTTP client and ONNX Runtime share no narrower class
            reason = str(error).strip().partition("\n")[0]
            if getattr(error, "errno", None) in NO_ROOM:
                advice = "make room on the disk"
            warnings.warn(f"going on without the model {self.name} ({reason}); {advice}", stacklevel=1)
            return None


EMBEDDINGS = Model(
    "Xenova/all-MiniLM-L6-v2", 23, "finds words of like meaning", ("onnx/model_quantized.onnx", "tokenizer.json")
)
RERANKER = Model("cross-encoder/ms-marco-MiniLM-L6-v2", 91, "ranks the sentences of documents")
READER = Model("deepset/roberta-base-squad2", 496, "reads answers from documents", lender="FacebookAI/roberta-base")
MULTILINGUAL = Model(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 480, "finds words of like meaning in other languages"
)
MODELS = (EMBEDDINGS, RERANKER, READER, MULTILINGUAL)
