"""Install some servers, start them on loopback, run a command, and stop them.

    python -m tests.remote.servers postgresql oxigraph -- pytest tests/remote

The command finds each server's URL in a variable such as KBQA_TEST_POSTGRESQL. The programs are unpacked once, into
$KBQA_SERVERS or a cache folder, and nothing is installed in the system. It takes micromamba, and for MariaDB, Debian.
"""

import json
import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from urllib.request import Request, urlopen

HOST = "127.0.0.1"
IS_ROOT = os.geteuid() == 0
# PostgreSQL will not run as root, and the user that runs it instead cannot read root's home.
PROGRAMS = Path(
    os.environ.get("KBQA_SERVERS") or ("/var/cache" if IS_ROOT else Path.home() / ".cache") / Path("kbqa-servers")
)
STARTING = 300  # seconds


def installed(name, install):
    folder = PROGRAMS.absolute() / name
    if not (folder / ".installed").exists():
        print(f"installing {name} in {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        install(folder)
        (folder / ".installed").touch()
    return folder


def from_conda_forge(name, package):
    def install(folder):
        if not shutil.which("micromamba"):
            sys.exit(f"{name} comes from conda-forge: install micromamba first")
        run(
            "micromamba",
            "create",
            "--quiet",
            "--yes",
            "--prefix",
            folder,
            "--override-channels",
            "-c",
            "conda-forge",
            package,
        )

    return installed(name, install)


def from_debian(name, *packages):
    """Unpacked and not installed, which needs no root and starts no service."""

    def install(folder):
        (folder / "lists" / "partial").mkdir(parents=True)
        apt = ["apt-get", "-qq", "-o", f"Dir::State::lists={folder}/lists", "-o", f"Dir::Cache={folder}"]
        run(*apt, "update")
        run(*apt, "download", *packages, cwd=folder)
        for archive in folder.glob("*.deb"):
            run("dpkg-deb", "--extract", archive, folder)

    return installed(name, install)


def run(*command, **options):
    done = subprocess.run([*map(str, command)], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout}")


def free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server((HOST, 0))).getsockname()[1] for _ in range(count)]


class Site:
    """A temporary folder, and the processes that work in it."""

    def __init__(self, stack):
        self._stack, self._processes = stack, []
        self.folder = Path(stack.enter_context(TemporaryDirectory(prefix="kbqa-server-")))
        self.password = token_hex(12)

    def start(self, *command, stop=signal.SIGKILL, **options):
        with (self.folder / "log").open("a") as log:
            process = subprocess.Popen(
                [*map(str, command)], stdout=log, stderr=log, cwd=self.folder, start_new_session=True, **options
            )
        self._processes.append(process)
        self._stack.callback(process.wait)
        self._stack.callback(process.send_signal, stop)

    def wait_until(self, is_ready):
        deadline = time.monotonic() + STARTING
        while time.monotonic() < deadline and all(each.poll() is None for each in self._processes):
            with suppress(OSError):
                if is_ready():
                    return
            time.sleep(0.3)
        sys.exit(f"the server did not start:\n{(self.folder / 'log').read_text(errors='replace')[-3000:]}")

    def wait_for(self, port):
        self.wait_until(lambda: socket.create_connection((HOST, port)).close() is None)

    def write(self, name, text):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path


def postgresql(site):
    programs, [port], owner = from_conda_forge("postgresql", "postgresql>=17") / "bin", free_ports(1), {}
    secret = site.write("password", site.password)
    if IS_ROOT:
        nobody = pwd.getpwnam("nobody")
        owner = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        for path in (site.folder, secret):
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
    login = ["--username=kbqa", f"--pwfile={secret}", "--auth=scram-sha-256"]
    locale = ["--encoding=UTF8", "--locale=C", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"]
    run(programs / "initdb", "--no-sync", *login, *locale, "data", cwd=site.folder, **owner)
    settings = [f"--listen_addresses={HOST}", f"--port={port}", "--unix_socket_directories=", "--fsync=off"]
    site.start(programs / "postgres", "-D", "data", *settings, stop=signal.SIGQUIT, **owner)
    site.wait_until(lambda: not subprocess.call([programs / "pg_isready", "-q", "-h", HOST, "-p", str(port)]))
    return f"postgresql://kbqa:{site.password}@{HOST}:{port}/postgres"


def mariadb(site):
    root = from_debian("mariadb", "mariadb-server-core", "libaio1", "liburing2", "libnuma1")
    environment = os.environ | {"LD_LIBRARY_PATH": ":".join(map(str, root.glob("usr/lib/*-linux-gnu")))}
    common = ["--no-defaults", f"--basedir={root}/usr", f"--datadir={site.folder}/data", *["--user=root"] * IS_ROOT]
    scripts = (root.glob(f"usr/share/*/m*_system_tables{part}.sql") for part in ("", "_data"))
    system = "CREATE DATABASE mysql;\nUSE mysql;\n" + "".join(next(each).read_text() for each in scripts)
    (site.folder / "data").mkdir()
    run(root / "usr/sbin/mariadbd", *common, "--bootstrap", input=system, env=environment)
    return _serve_mysql(site, "mariadb", root / "usr/sbin/mariadbd", *common, env=environment)


def mysql(site):
    program = from_conda_forge("mysql", "mysql-server") / "bin/mysqld"
    common = ["--no-defaults", f"--datadir={site.folder}/data", "--mysqlx=OFF", *["--user=root"] * IS_ROOT]
    run(program, *common, "--initialize")
    return _serve_mysql(site, "mysql", program, *common, "--skip-log-bin")


def _serve_mysql(site, scheme, *command, **options):
    [port] = free_ports(1)
    user = f"kbqa@'{HOST}'"
    setup = f"CREATE USER {user} IDENTIFIED BY '{site.password}';\nGRANT ALL ON *.* TO {user} WITH GRANT OPTION;\n"
    settings = [f"--bind-address={HOST}", f"--port={port}", f"--socket={site.folder}/socket", "--skip-name-resolve"]
    site.start(
        *command,
        *settings,
        "--innodb-flush-log-at-trx-commit=0",
        f"--init-file={site.write('setup.sql', setup)}",
        **options,
    )
    site.wait_until(lambda: _greets(port))
    return f"{scheme}://kbqa:{site.password}@{HOST}:{port}/"


def _greets(port):
    with socket.create_connection((HOST, port)) as connection:
        return connection.recv(1)


def oxigraph(site):
    def install(folder):
        run(sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, "oxigraph>=0.5.13")

    [port] = free_ports(1)
    site.start(installed("oxigraph", install) / "bin/oxigraph", "serve", "--bind", f"{HOST}:{port}", "--timeout-s", 120)
    site.wait_for(port)
    return f"http://{HOST}:{port}/query"


def virtuoso(site):
    programs, [sql, http] = from_conda_forge("virtuoso", "virtuoso-opensource") / "bin", free_ports(2)
    site.write(
        "virtuoso.ini",
        f"[Parameters]\nServerPort = {HOST}:{sql}\nDisableUnixSocket = 1\nNumberOfBuffers = 10000\n"
        f"[HTTPServer]\nServerPort = {HOST}:{http}\nServerThreads = 10\n[SPARQL]\nResultSetMaxRows = 10000\n",
    )
    site.start(programs / "virtuoso-t", "+foreground")
    site.wait_for(http)
    setup = f"""EXEC=GRANT SPARQL_UPDATE TO "SPARQL"; USER_CHANGE_PASSWORD('dba', 'dba', '{site.password}');"""
    run(programs / "isql", f"{HOST}:{sql}", "dba", "dba", setup)
    return f"http://dba:{site.password}@{HOST}:{http}/sparql-auth"


def trino(site):
    """The coordinator does no work of its own, so every query goes through the worker."""
    prefix, ports = from_conda_forge("trino", "trino-server"), free_ports(2)
    home, url = prefix / "opt/trino-server", f"http://{HOST}:{ports[0]}"
    (plugins := site.folder / "plugin").mkdir()
    for connector in ("memory", "tpch"):
        (plugins / connector).symlink_to(home / "plugin" / connector)
    loopback = [f"node.bind-ip={HOST}", f"node.internal-address={HOST}"]
    for node, port in zip(("coordinator", "worker"), ports, strict=True):
        role = "node-scheduler.include-coordinator=false" if node == "coordinator" else "coordinator=false"
        files = {
            "config.properties": [
                role,
                f"http-server.http.port={port}",
                f"discovery.uri={url}",
                f"plugin.dir={plugins}",
            ],
            "node.properties": ["node.environment=test", f"node.id={node}", *loopback],
            "jvm.config": ["-Xmx2G", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256M"],
            "catalog/memory.properties": ["connector.name=memory", "memory.max-data-per-node=1GB"],
            "catalog/tpch.properties": ["connector.name=tpch"],
        }
        for name, lines in files.items():
            site.write(f"{node}/etc/{name}", "\n".join(lines))
        folders = ["--etc-dir", site.folder / node / "etc", "--data-dir", site.folder / node / "data"]
        environment = os.environ | {"PATH": f"{prefix}/bin:{os.environ['PATH']}"}
        site.start(sys.executable, home / "bin/launcher.py", "run", *folders, env=environment)

    def answers():
        reply = {"nextUri": Request(f"{url}/v1/statement", b"SELECT * FROM tpch.tiny.region", {"X-Trino-User": "kbqa"})}
        while "nextUri" in reply:
            with urlopen(reply["nextUri"]) as response:
                reply = json.load(response)
        return "error" not in reply or time.sleep(2)

    site.wait_until(answers)
    return f"trino://kbqa@{HOST}:{ports[0]}/memory"


SERVERS = {each.__name__: each for each in (postgresql, mariadb, mysql, oxigraph, virtuoso, trino)}


def variable(name):
    return f"KBQA_TEST_{name.upper()}"


def main(arguments):
    at = arguments.index("--") if "--" in arguments else 0
    names, command = arguments[:at], arguments[at + 1 :]
    if not (names and command and SERVERS.keys() >= set(names)):
        sys.exit(f"{__doc__}\nThe servers are {', '.join(SERVERS)}.")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with ExitStack() as stack:
        urls = {variable(name): SERVERS[name](Site(stack)) for name in names}
        return subprocess.call(command, env=os.environ | urls)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
