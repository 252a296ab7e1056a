"""The maze by SciPy's Dijkstra, on a graph with a node for each room and axis."""

import sys

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra


def fewest_spells(rooms: np.ndarray) -> int:
    lacks = np.stack([~np.isin(rooms, list(doors)) for doors in (b"+-", b"+|")])
    node = np.arange(lacks.size, dtype=np.int32).reshape(lacks.shape)
    across, upright = node
    # Entering a room without a door on our axis costs a spell, and so does turning in a
    # room that has doors only on our axis. Explicit zeros count as edges.
    edges = [
        (across[:, :-1], across[:, 1:], lacks[0, :, 1:]),
        (across[:, 1:], across[:, :-1], lacks[0, :, :-1]),
        (upright[:-1], upright[1:], lacks[1, 1:]),
        (upright[1:], upright[:-1], lacks[1, :-1]),
        (node, node[::-1], ~lacks & lacks[::-1]),
        (np.full(2, node.size, np.int32), node[:, -1, 0], lacks[:, -1, 0]),
    ]
    tails, heads, costs = (
        np.concatenate([part.ravel() for part in parts]) for parts in zip(*edges, strict=True)
    )
    graph = csr_matrix((costs.astype(float), (tails, heads)), shape=(node.size + 1,) * 2)
    return int(dijkstra(graph, indices=node.size)[node[:, 0, -1]].min())


if __name__ == "__main__":
    rows, columns, *lines = sys.stdin.buffer.read().split()
    print(fewest_spells(np.frombuffer(b"".join(lines), np.uint8).reshape(int(rows), int(columns))))
