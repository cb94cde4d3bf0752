"""What differs between SQL servers: connecting, holding a query to reading and to a deadline, and statistics."""

import getpass
import math
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from sqlalchemy import Connection
from sqlglot import exp

from kbqa.stores.remote.address import Address
from kbqa.stores.remote.calls import CONNECTING

Query = Callable[[str], Sequence[Sequence[Any]]]


class Statistics(NamedTuple):
    """The catalog's estimates for a table. They may be stale, so no answer rests on them."""

    rows: float | None
    distinct: dict[str, float]  # by column


class Engine:
    driver: ClassVar[str]  # SQLAlchemy's name for it
    dialect: ClassVar[str]  # sqlglot's

    def arguments(self, address: Address) -> dict[str, Any]:
        """For the driver's `connect`, beyond those that SQLAlchemy takes from the URL."""
        raise NotImplementedError

    def prepare(self, connection: Any) -> None:
        """Set up a new connection of the driver."""

    def restrain(self, connection: Connection, seconds: float) -> None:
        """Have the server stop the next query after so long, and refuse it if it writes."""
        raise NotImplementedError

    def statistics(self, query: Query, schema: str, table: str) -> Statistics:
        raise NotImplementedError

    def partitions(self, query: Query, schema: str) -> set[str]:
        """The tables that are only parts of others."""
        return set()

    def exact_collation(self, connection: Connection) -> str | None:
        """One under which only the same texts are equal."""
        return None

    def message(self, error: BaseException) -> str:
        return str(error).partition("\n")[0]

    def is_unreachable(self, error: BaseException) -> bool:
        """Whether it is a lost connection that SQLAlchemy does not know for one."""
        return False

    def _text(self, text: str) -> str:
        return exp.Literal.string(text).sql(self.dialect)


class PostgreSql(Engine):
    driver, dialect = "postgresql+psycopg", "postgres"

    def arguments(self, address: Address) -> dict[str, Any]:
        return {
            "connect_timeout": CONNECTING,
            "client_encoding": "utf8",
            "fallback_application_name": "kbqa",
            "prepare_threshold": None,  # a pooler may give each transaction another session
        }

    def prepare(self, connection: Any) -> None:
        from psycopg.types.string import TextLoader

        class Unpadded(TextLoader):
            def load(self, data: Any) -> str:
                return str(super().load(data)).rstrip(" ")

        connection.read_only = True
        connection.adapters.register_loader("bpchar", Unpadded)

    def restrain(self, connection: Connection, seconds: float) -> None:
        connection.exec_driver_sql(
            f"SET LOCAL statement_timeout = {math.ceil(1000 * seconds)}; "
            "SET LOCAL standard_conforming_strings = on; SET LOCAL DateStyle = ISO"
        )

    def statistics(self, query: Query, schema: str, table: str) -> Statistics:
        place = f"FORMAT('%I.%I', {self._text(schema)}, {self._text(table)})::regclass"
        [(rows,)] = query(f"""
            SELECT sum(reltuples) FROM pg_class WHERE reltuples > 0 AND relkind <> 'p'
            AND (oid = {place} OR oid IN (SELECT relid FROM pg_partition_tree({place})))""")
        counts = query(f"""
            SELECT attname, n_distinct FROM pg_stats
            WHERE schemaname = {self._text(schema)} AND tablename = {self._text(table)}""")
        return Statistics(rows, {name: n if n > 0 else -n * (rows or 0) for name, n in counts})

    def partitions(self, query: Query, schema: str) -> set[str]:
        found = query(f"""
            SELECT relname FROM pg_class JOIN pg_namespace AS n ON n.oid = relnamespace
            WHERE relispartition AND nspname = {self._text(schema)}""")
        return {name for (name,) in found}

    def exact_collation(self, connection: Connection) -> str:
        return "default"


class MySql(Engine):
    """MariaDB too. The session's own modes are replaced, as they change what quotes and backslashes mean."""

    driver, dialect = "mysql+pymysql", "mysql"

    def arguments(self, address: Address) -> dict[str, Any]:
        return {"connect_timeout": CONNECTING, "charset": "utf8mb4", "local_infile": False}

    def restrain(self, connection: Connection, seconds: float) -> None:
        if not connection.info.get("restrained"):  # not in `prepare`: SQLAlchemy sends its own SET NAMES after that
            connection.exec_driver_sql("SET SESSION TRANSACTION READ ONLY")
            connection.exec_driver_sql(
                f"SET collation_connection = '{self.exact_collation(connection)}', "
                "sql_mode = 'NO_UNSIGNED_SUBTRACTION', lc_time_names = 'en_US'"
            )
            connection.info["restrained"] = True
        milliseconds = math.ceil(1000 * seconds)
        limit = f"max_statement_time = {milliseconds / 1000}" if _is_mariadb(connection) else None
        connection.exec_driver_sql(f"SET {limit or f'max_execution_time = {milliseconds}'}")

    def statistics(self, query: Query, schema: str, table: str) -> Statistics:
        where = f"WHERE table_schema = {self._text(schema)} AND table_name = {self._text(table)}"
        [(rows,)] = query(f"SELECT max(table_rows) FROM information_schema.tables {where}")
        counts = query(
            f"SELECT column_name, cardinality FROM information_schema.statistics {where} AND seq_in_index = 1"
        )
        return Statistics(rows, {name: n for name, n in counts if n})

    def exact_collation(self, connection: Connection) -> str:
        return "utf8mb4_nopad_bin" if _is_mariadb(connection) else "utf8mb4_0900_bin"

    def message(self, error: BaseException) -> str:
        return str(error.args[-1] if error.args else error)


def _is_mariadb(connection: Connection) -> bool:
    return bool(getattr(connection.dialect, "is_mariadb", False))


class Trino(Engine):
    """Its read-only transactions do not stop a write. That rests on `Server`, which sends nothing but a SELECT."""

    driver = dialect = "trino"

    def arguments(self, address: Address) -> dict[str, Any]:
        """The driver reads no scheme from the URL, and sends credentials only over HTTPS."""
        options = dict(address.options)
        secure = address.password or options.keys() & {"access_token", "cert"} or address.parts.port == 443
        scheme = options.get("http_scheme", "https" if secure else "http")
        return {"source": "kbqa", "user": address.user or getpass.getuser(), "http_scheme": scheme}

    def restrain(self, connection: Connection, seconds: float) -> None:
        session = connection.connection._client_session  # SET SESSION would cost a query of its own
        session.properties = session.properties | {"query_max_run_time": f"{math.ceil(1000 * seconds)}ms"}

    def statistics(self, query: Query, schema: str, table: str) -> Statistics:
        *columns, whole = query(f"SHOW STATS FOR {exp.table_(table, schema, quoted=True).sql(self.dialect)}")
        return Statistics(whole[4], {name: distinct for name, _, distinct, *_ in columns if distinct})

    def message(self, error: BaseException) -> str:
        return str(getattr(error, "message", error))

    def is_unreachable(self, error: BaseException) -> bool:
        from trino.exceptions import HttpError, OperationalError

        return isinstance(error, HttpError | OperationalError | OSError)


ENGINES: dict[str, Engine] = {"postgresql": PostgreSql(), "mysql": MySql(), "trino": Trino()}
