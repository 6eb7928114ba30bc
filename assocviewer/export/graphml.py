"""Graphs for Gephi, Cytoscape and networkx."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assocviewer.atomic import atomic_path

if TYPE_CHECKING:
    import networkx as nx

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_graphml(graph: "nx.Graph", path: Path, replace: bool = False) -> None:
    """Attributes may be text or numbers, numpy's too."""
    import networkx as nx

    clean = type(graph)(**_attributes(graph.graph))
    clean.add_nodes_from((_value(node), _attributes(data)) for node, data in graph.nodes.data())
    clean.add_edges_from((_value(a), _value(b), _attributes(d)) for a, b, d in graph.edges.data())
    with atomic_path(Path(path), replace=replace) as draft:
        nx.write_graphml(clean, draft)


def _attributes(data: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _value(value) for name, value in data.items() if value is not None}


def _value(value: Any) -> Any:
    plain = value.item() if hasattr(value, "item") else value
    return _NOT_XML.sub("\ufffd", plain) if isinstance(plain, str) else plain
