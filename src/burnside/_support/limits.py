"""Every limit past which work is refused. The book's table of limits is made from `TABLE`.

Numbers that only tune a method, and never cause a refusal, stay beside the method.
"""

from typing import NamedTuple


class Limit(NamedTuple):
    """A row of the book's table: the largest size allowed, what it measures, and a way round it."""

    most: int
    what: str
    way_round: str


TABLE: list[Limit] = []


def _limit(most: int, what: str, way_round: str = "") -> int:
    TABLE.append(Limit(most, what, way_round))
    return most


# Boards

BOARD_CELLS = _limit(100_000, "Cells of a board")
SOLID_VERTICES = _limit(1_000, "Vertices of a solid")
WALK_STEPS = _limit(
    20_000_000,
    "Steps to write out a board's symmetries: about its sides times its symmetries",
    "`count`, `table` and `sample` on a cylinder, torus, Möbius band or Klein bottle, without `proper`",
)
KIND_ENTRIES = _limit(
    12_000_000,
    "Kinds of symmetry times places times the ways to lay a tile, on a glued board past that limit",
    "Sides with fewer divisors. Colorings of faces have no such limit",
)
WALKED_RING = _limit(
    1_000,
    "Beads of a ring, or sides of a polygon, whose symmetries are gone through one by one",
    "`count`, `table` and `sample` don't need them",
)

# Groups

GROUP_ELEMENTS = _limit(
    50_000,
    "Symmetries that are gone through one by one",
    "`count`, `table` and `sample` don't need them, nor does a listing under a symmetric group",
)
KINDS = _limit(
    10_000,
    "Rows of Burnside's table, or classes of a symmetric group",
    "A plain `count` of graphs or matrices needs no table",
)
CYCLE_TYPES = _limit(
    500_000,
    "Cycle types that a plain count adds up, for graphs or matrices: 55 vertices, or 20 × 20",
)
PERMUTATION_ENTRIES = _limit(20_000_000, "Permutations times points of a sympy group that is written out")
MOTION_ENTRIES = _limit(
    20_000_000, "Symmetries times places, for a listing or an orbit", "`count` or `sample`"
)

# Counting

COUNT_DIGITS = _limit(200_000, "Digits of a count of colorings", "Give a symbol for the number of colors")
COLORS = _limit(100_000, "Colors, for anything but a plain count")
PLACE_STATES = _limit(2_000_000, "Places times colors or tiles")
PORTS = _limit(10_000, "Ports of a path tile")
PORT_STATES = _limit(1_000_000, "Ports times colors")
TRANSFER_STEPS = _limit(
    200_000,
    "Steps of a formula with `content` or `proper`, for each row of the table",
    "`proper` depends on the board's width, not its length",
)
ACTION_CALLS = _limit(5_000_000, "Symmetries times objects of an `Action`", "`Colorings` or `Tilings`")
INVENTORY_TERMS = _limit(5_000, "Terms of `polya.inventory`", "`polya.coefficient`")
INVENTORY_STEPS = _limit(
    2_000_000,
    "Places times terms times colors of an inventory whose weights share their symbols",
    "`polya.coefficient`",
)
INDUCED_POINTS = _limit(5_000, "Points of a group from `polya.on_subsets`, `on_pairs` or `product`")
HYPERCUBE_DIMENSIONS = _limit(7, "Dimensions of `polya.hypercube`")
DISSECTION_COLORINGS = _limit(50_000, "Colorings of one dissection", "Use fewer colors")

# Listing

LISTING_BYTES = _limit(
    500_000_000,
    "Bytes that a listing holds: 4 or 8 an object without a constraint, or else about one a place",
    "`stream` holds one chunk at a time",
)
SIEVED_OBJECTS = _limit(10**12, "Objects before symmetry, in a listing without a constraint", "`sample`")
SIEVE_ENTRIES = _limit(
    15_000_000, "Symmetries times the square root of those objects", "The next limit applies"
)
SEARCHED_OBJECTS = _limit(
    2_000_000_000,
    "Objects before symmetry, in any other listing; a tenth of it where the count has no formula",
    "`sample`",
)
SEARCH_STEPS = _limit(
    2 * 10**11,
    "Steps of a listing with `content` that goes place by place, as it does with `proper`",
    "`sample`",
)
SEARCHED_PAIRINGS = _limit(
    1_000_000_000,
    "Pairings in a listing of path tiles; a hundredth of it where the count has no formula",
    "`sample`",
)
OBJECTS = _limit(
    3_000_000,
    "Objects that `where`, `objects` or `fixed_by` goes through, or a listing under a very large group",
    "Test a sample",
)
TESTED_PLACES = _limit(10**9, "Places in all the objects that `where` tests", "Test the representatives")
SORTED_ORBITS = _limit(20_000_000, "Orbits that `by_stabilizer` sorts one by one, where it has no formula")
SAMPLES = _limit(1_000_000, "Objects in one `sample`", "Another seed")
SAMPLED_PLACES = _limit(50_000_000, "Places in all the objects of one `sample`", "Another seed")
FRAME_ROWS = _limit(1_000_000, "Rows of `to_frame`", "`to_csv`")

# Puzzles

PUZZLE_TRIES = _limit(
    10**13, "Tries that counting a puzzle is expected to take: a week or two", "`solve` and `solutions`"
)
PLAN_ENTRIES = _limit(
    20_000_000, "Numbers in the tables that a puzzle's search starts from", "Fewer different tiles"
)
COPIES = _limit(100_000, "Copies of one tile in a file")
TILE_FILE_BYTES = _limit(
    100_000_000,
    "Bytes of a tile file, or of a workbook once unpacked",
    "Split the file. A listing has no limit",
)
FILE_TILES = _limit(  # a full spreadsheet has 1,048,576 rows
    1_500_000, "Lines of a tile file, and tiles with their copies", "Split the file. A listing has no limit"
)

# Pictures

PICTURES = _limit(1_000, "Pictures on one sheet", "Draw a slice")
DRAWN_CELLS = _limit(40_000, "Cells on one sheet", "Draw a slice")
ROLLED_CELLS = _limit(100, "Cells of a board that is rolled up", "Draw it flat")
DRAWN_PORTS = _limit(200, "Ports of a tile that is drawn")
PRINTED_PAGES = _limit(200, "Pages of `print_and_play`", "Print a slice")
BLEED_SIDES = _limit(1_000, "Sides of all the cells of one piece that has a bleed", "Print it in parts")
IMAGE_PIXELS = _limit(25_000_000, "Pixels of one image from `save_tiles`", "Lower `dpi`, or save as SVG")

# Teaching

STUDENTS = _limit(1_000, "Students of `Worksheets`", "Split the class")
QUESTION_ROWS = _limit(12, "Rows of the table in a worksheet's question")
QUESTION_LENGTH = _limit(1_000, "Characters of a worksheet's question")
EXPLORED_COLORINGS = _limit(729, "Colorings that `explorers.burnside_table` shows")
EXPLORED_CELLS = _limit(16, "Cells of `explorers.puzzle`", "`Puzzle.solve`")
EXPLORED_SOLUTIONS = _limit(50_000, "Solutions of `explorers.puzzle`", "Use fewer tiles")
PRACTICE_PROBLEMS = _limit(500, "Problems of `explorers.practice`")
PRACTICE_ROWS = _limit(20, "Rows of a table in `explorers.practice`")
ANSWER_DIGITS = _limit(
    2_000, "Digits that the arithmetic in a typed answer may reach", "Type the number itself"
)
ANSWER_TOKENS = _limit(200, "Numbers and signs in a typed answer")
