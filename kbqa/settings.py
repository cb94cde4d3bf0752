"""The defaults and names that `kbqa --help` shows. It must be quick, so this imports nothing."""

MIN_CONFIDENCE = 0.7
TIMEOUT = 30.0  # seconds
ROWS = 100_000
PROJECT_FILE = "kbqa.yaml"

COMPONENTS = (
    *("grammar", "learned", "embeddings"),
    *("reader", "reranker", "features", "tiling", "patterns", "unification"),
    *("completion", "answer_type", "time", "place", "support", "entailment", "agreement"),
)

READABLE = "SQLite, CSV, TSV, Excel, ODS, Parquet, JSON, Turtle, N-Triples, N-Quads, TriG, RDF/XML and JSON-LD"
DOCUMENTS = "text, Markdown, HTML, PDF and DOCX"
