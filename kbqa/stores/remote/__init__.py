"""Data that stays on its server: SQL databases and SPARQL endpoints, named by URL."""

from kbqa.extras import needing
from kbqa.stores.declared import ColumnTypes
from kbqa.stores.remote.address import Address
from kbqa.stores.store import Store


def open_remote(address: Address, types: ColumnTypes) -> Store:
    with needing(address.kind, f"opening {address}"):
        if address.kind == "sparql":
            from kbqa.stores.remote.endpoint import EndpointStore

            return EndpointStore(address)
        from kbqa.stores.remote.database import DatabaseStore

        return DatabaseStore(address, types)
