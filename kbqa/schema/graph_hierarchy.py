"""How the classes of a graph contain and overlap one another."""

from collections import defaultdict
from collections.abc import Iterable, Set

from kbqa.schema.graph_extents import Extent
from kbqa.schema.graph_triples import Node


class Hierarchy:
    """Extents in order from general to specific. Of two with the same entities, the earlier contains the later."""

    def __init__(self, extents: Iterable[Extent]) -> None:
        self.extents = sorted(extents, key=_generality)
        self._rank = {extent: rank for rank, extent in enumerate(self.extents)}
        self._by_iri = {iri: extent for extent in self.extents for iri in extent.iris}
        self._by_node: dict[Node, tuple[Extent, ...]] = {}
        for extent in self.extents:
            for node in extent.nodes:
                self._by_node[node] = (*self._by_node.get(node, ()), extent)
        self.above = {extent: self._containers(extent) for extent in self.extents}
        self.maximal = [extent for extent in self.extents if not self.above[extent]]

    def declared(self, iris: Iterable[str]) -> list[Extent]:
        """The extents that stand for these classes of the graph, in order."""
        return sorted({self._by_iri[iri] for iri in iris if iri in self._by_iri}, key=self._rank.__getitem__)

    def holding(self, nodes: Set[Node]) -> list[Extent]:
        """The extents that hold all the nodes, in order; none if there are no nodes."""
        return [extent for extent in self._by_node.get(next(iter(nodes), ""), ()) if nodes <= extent.nodes]

    def parents(self, extent: Extent) -> list[Extent]:
        further = {each for container in self.above[extent] for each in self.above[container]}
        return [container for container in self.above[extent] if container not in further]

    def overlaps(self) -> dict[Extent, set[Extent]]:
        """The others with which each extent shares an entity. An empty one overlaps those declared to contain it."""
        found: dict[Extent, set[Extent]] = defaultdict(set)
        for sharing in set(self._by_node.values()):
            for extent in sharing:
                found[extent].update(sharing)
        for extent, containers in self.above.items():
            for container in containers:
                found[extent].add(container)
                found[container].add(extent)
        return {extent: found[extent] - {extent} for extent in self.extents}

    def _containers(self, extent: Extent) -> list[Extent]:
        holders = self.holding(extent.nodes) or self.declared(extent.ancestors)
        return [holder for holder in holders if self._rank[holder] < self._rank[extent]]


def _generality(extent: Extent) -> tuple[int, bool, int, bool, int, str]:
    phrase = extent.phrases[0]
    return -len(extent.nodes), not extent.iris, extent.depth, extent.abstract, len(phrase), phrase
