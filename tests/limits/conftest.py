import json
import subprocess
import sys
import textwrap

import pytest

collect_ignore_glob = [] if sys.platform == "linux" else ["*"]  # they read /proc, and rely on its limits

MEMORY, SECONDS = 2**30, 20  # of the processor, so that a busy machine makes no difference
CAPPED = f"""
import json, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY}, {MEMORY}))
resource.setrlimit(resource.RLIMIT_CPU, ({SECONDS}, {SECONDS}))
import kbqa

def outcome(action, *args):
    try:
        return action(*args)
    except kbqa.KbqaError as error:
        return f"{{type(error).__name__}}: {{error}}"

def report(found):
    print(json.dumps(found))
"""


@pytest.fixture(scope="session")
def capped():
    """Runs a script under a cap on memory and time, and gives what it reports."""

    def capped(script, *arguments):
        command = [sys.executable, "-c", CAPPED + textwrap.dedent(script), *map(str, arguments)]
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("OPENBLAS_NUM_THREADS", "1")  # each would reserve memory
            done = subprocess.run(command, capture_output=True, text=True, timeout=10 * SECONDS)
        assert done.returncode == 0, done.stderr[-2000:]
        return json.loads(done.stdout)

    return capped
