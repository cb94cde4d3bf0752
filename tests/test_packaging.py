import json
import os
import shutil
import site
import subprocess
import sys
import tomllib
from importlib.metadata import distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
FOLDERS = {"kbqa": "kbqa", **SETUPTOOLS["package-dir"]}


def shipped_files():
    """Each file of the package, by its path once installed."""
    return {
        Path(*package.split("."), path.relative_to(ROOT / folder))
        for package, folder in FOLDERS.items()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
    }


def python(*arguments, **options):
    result = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def build_wheel(tree):
    """From a copy, since setuptools would reuse what an earlier build left in the checkout."""
    for folder in FOLDERS.values():
        shutil.copytree(ROOT / folder, tree / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, tree)
    can_build_offline = any(int(each.version.split(".")[0]) > 70 for each in distributions(name="setuptools"))
    python("-m", "build", "--wheel", *["--no-isolation"] * can_build_offline, cwd=tree)
    (wheel,) = (tree / "dist").glob("*.whl")
    return wheel


def test_every_package_is_listed():
    packages = {".".join(path.parent.parts) for path in shipped_files() if path.suffix == ".py"}
    assert packages == set(SETUPTOOLS["packages"])


def test_the_wheel_is_whole_and_answers_outside_the_checkout(tmp_path):
    tree, installed = tmp_path / "tree", tmp_path / "installed"
    python("-m", "pip", "install", "--no-deps", "--no-index", "--no-compile", "--target", installed, build_wheel(tree))
    shutil.rmtree(tree)
    assert [path for path in shipped_files() if not (installed / path).exists()] == []

    shutil.copy(ROOT / "fixtures" / "people.sqlite", tmp_path)
    # -S skips the .pth files, through which an editable install would supply whatever the wheel lacks.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(installed), *site.getsitepackages()])}
    command = installed / "bin" / "kbqa", "ask", "people.sqlite", "When was Ada Lovelace born?", "--json"
    assert json.loads(python("-S", *command, cwd=tmp_path, env=environment))["rows"] == [[1815]]
