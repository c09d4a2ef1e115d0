"""A tile is a polygon with colored edges, colored corners or paths."""

from burnside.tiles._arcs import PathTile, arcs
from burnside.tiles._edges import CornerTile, EdgeTile, corners, edges
from burnside.tiles._read import read
from burnside.tiles._tile import Tile

__all__ = ["CornerTile", "EdgeTile", "PathTile", "Tile", "arcs", "corners", "edges", "read"]
