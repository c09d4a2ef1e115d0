"""Tile files as people save them."""

import random
import re
import warnings
import zipfile

import pytest

from burnside import Colorings, Matchings, Puzzle, TooLargeError, boards, tiles
from burnside._support import limits

pytestmark = pytest.mark.filterwarnings("error")  # a clean file raises no warning

WORDS = ["RBWP", "RBPW", "RWBP", "RWPB", "RPBW", "RPWB", "RBRB", "WPWR", "BPBR"]
NAMES = {"R": "red", "B": "blue", "W": "white", "P": "purple"}
SPELLINGS = {
    "letters": [list(word) for word in WORDS],
    "names": [[NAMES[letter] for letter in word] for word in WORDS],
    "numbers": [["RBWP".index(letter) for letter in word] for word in WORDS],
    "accents": [[["grün", "forêt", "été", "río"]["RBWP".index(letter)] for letter in word] for word in WORDS],
}


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "tiles.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return tiles.read(path, **options)

    return read


def made(*colors):
    return [tiles.edges(some) for some in colors]


def told(read, text, **options):
    """The tiles, if any, and all that the warnings or the error say."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            return read(text, **options), " ".join(str(warning.message) for warning in caught)
        except ValueError as error:
            return None, str(error)


def test_the_nine_tiles_make_the_known_puzzle(read):
    assert Puzzle(boards.grid(3, 3), read("\n".join(WORDS))).size == 6008


@pytest.mark.parametrize("separator", [",", ";", "\t", " ", " | "])
@pytest.mark.parametrize("spelling", ["letters", "names", "numbers", "words"])
def test_every_layout_reads_the_same(read, spelling, separator):
    colors = SPELLINGS.get(spelling, WORDS)
    headers = [["top", "right", "bottom", "left"], ["Edge 1", "Edge 2", "Edge 3", "Edge 4"], list("NESW")]
    labels = [None, "ABCDEFGHI", range(1, 10), [f"tile{n}" for n in range(9)]]
    for header in [None, *([["edges"], ["Tile"]] if spelling == "words" else headers)]:
        for names in labels:
            for title in [[], ["MiniMatch"], ["My nine tiles", ""], ["Tiles, as of 3 May"], ["# a comment"]]:
                rows = [[row] if spelling == "words" else row for row in colors]
                rows = [[name, *row] for name, row in zip(names, rows, strict=True)] if names else rows
                rows = [["name"] * bool(names) + header, *rows] if header else rows
                text = "\n".join(title + [separator.join(map(str, row)) for row in rows])
                found, said = told(read, text)
                if title and len(title[0].split(separator.strip(" ") or None)) == len(rows[0]) and said:
                    # A title that is as wide as a tile may be one.
                    found, said = told(read, text, first_line=len(title) + bool(header) + 1)
                assert found == made(*colors), text
                assert bool(said) == bool(names and not header), text  # the column of names is left out


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(read, encoding, newline):
    text = newline.join(";".join(row) for row in SPELLINGS["accents"])
    assert read(text.encode(encoding)) == made(*SPELLINGS["accents"])


@pytest.mark.parametrize("padding", range(1, 9))
def test_nuls_that_pad_a_cell_do_not_make_a_file_utf_16(read, padding):
    text = "grün,red,grün,red\nred,red,grün,blue\n"
    expected = made(*(line.split(",") for line in text.splitlines()))
    assert read(text.replace(",", "\0" * padding + ",", 1)) == expected
    assert read(text.replace(",", "\0" * padding + ",")) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("names", [("żółty", "biały"), ("красный", "синий"), ("红色", "蓝色")])
def test_unicode_in_any_script_needs_no_byte_order_mark(read, names, encoding):
    rows = [[names[int(digit)] for digit in word] for word in ("0101", "1100")]
    assert read("\n".join(map(",".join, rows)).encode(encoding)) == made(*rows)


@pytest.mark.parametrize(
    "text",
    [
        "\n\n red , blue,red ,blue \n,,,\n\nred,red,blue,blue,,\n\n",
        '"red","blue","red","blue"\n"red", "red", "blue", "blue"',
        '"red,blue,red,blue"\n"red,red,blue,blue"',
        "red blue red blue,,\nred red blue blue,,",
        "sep=;\nred;blue;red;blue\nred;red;blue;blue",
        ",red,blue,red,blue\n,red,red,blue,blue",
        "red,\xa0blue,red\u200b,blue\nred,red,blue,blue\n\x1a",
        "left,right,top,bottom\nblue,blue,red,red\nblue,red,red,blue",
        "oben;rechts;unten;links\nred;blue;red;blue\nred;red;blue;blue",
        ",top,right,bottom,left\n0,red,blue,red,blue\n1,red,red,blue,blue",
        "N,E,S,W\nred,blue,red,blue\nN,E,S,W\nred,red,blue,blue",
        'name,edges\nbowtie,"red, blue, red, blue"\nhalves,red red blue blue',
        "```csv\nred,blue,red,blue\nred,red,blue,blue\n```",
        "Top color,Right color,Bottom color,Left color\nred,blue,red,blue\nred,red,blue,blue",
        "red,blue,red,blue # bow tie, small\n// the other\nred,red,blue,blue",
        "[\n  ['red', 'blue', 'red', 'blue'],\n  ['red', 'red', 'blue', 'blue']\n]",
        '[["red", "blue", "red", "blue"],\n ["red", "red", "blue", "blue"]]',
        "red,blue,red,blue // bow tie\nred,red,blue,blue",
        "1. red, blue, red, blue\n2. red, red, blue, blue",
        "red-blue-red-blue\nred/red/blue/blue",
        "1 x 2\nred,blue,red,blue,\nred,red,blue,blue,",
        "|top|right|bottom|left|\n|---|---|---|---|\n| red | blue | red | blue |\n|red|red|blue|blue|",
        "My tiles,,,\n,,,\nred,blue,red,blue\nred,red,blue,blue",
        'top,right,bottom,left,notes\nred,blue,red,blue,"two\nlines"\nred,red,blue,blue,5" wide',
    ],
)
def test_untidy_files(read, text):
    assert read(text) == made(["red", "blue", "red", "blue"], ["red", "red", "blue", "blue"])


@pytest.mark.parametrize(
    ("text", "colors"),
    [
        ("RBRB", ["RBRB"]),
        ("RRRR\nGGGG\nBBBB", ["RRRR", "GGGG", "BBBB"]),
        ("ABCD\nEFGH\nIJKL", ["ABCD", "EFGH", "IJKL"]),
        ("0012\n0120", ["0012", "0120"]),
        ("1,2,3,4\n5,6,7,8", ["1234", "5678"]),
        ("0.0,1.0,-1,01", [[0, 1, -1, 1]]),
        ("R,B,B\nB,B,B\nR,R,B", ["RBB", "BBB", "RRB"]),
        ("R,B,B,R,B\nB,B,B,R,R\nR,R,B,R,R", ["RBBRB", "BBBRR", "RRBRR"]),
        ("#ff0000,#0000ff,#ff0000", [["#ff0000", "#0000ff", "#ff0000"]]),
        (
            "light blue,red,red\nred,red,light  blue",
            [["light blue", "red", "red"], ["red", "red", "light blue"]],
        ),
        ('"light blue" red red\nred red red', [["light blue", "red", "red"], ["red"] * 3]),
        ("e\u0301ééR", ["éééR"]),
        ("🟥🟦❤️🟦", [["🟥", "🟦", "❤️", "🟦"]]),
        ("edges,copies\nRBRB,2\nRRRB,0\nRRBB,1", ["RBRB", "RBRB", "RRBB"]),
        ("qty,T,R,B,L\n2,R,B,R,B", ["RBRB", "RBRB"]),
        ("[1,2,3,4]", ["1234"]),
        ("+1,-1,2,-2\n1,-2,+2,−1", [[1, -1, 2, -2], [1, -2, 2, -1]]),
        ("R-B-R-B", ["RBRB"]),
        ("R-B-\n-R-B", ["R-B-", "-R-B"]),
        (". # . #\n. . # #", [".#.#", "..##"]),
        ("A',B,A,B'\nA,A,B',B", [["A'", "B", "A", "B'"], ["A", "A", "B'", "B"]]),
        ("x1,x2,x1\nx2,x2,x1", [["x1", "x2", "x1"], ["x2", "x2", "x1"]]),
        ("x1,y1,z1,w1\nx1,y1,z1,w1", [["x1", "y1", "z1", "w1"]] * 2),
        ("Scramble Squares\nR,B,B\nB,B,B", ["RBB", "BBB"]),
        ("forêt,río,été\nrío,été,été".encode("cp1252"), [["forêt", "río", "été"], ["río", "été", "été"]]),
        ("RBRB x2\nRWBW x1\nGGWR x3", ["RBRB"] * 2 + ["RWBW"] + ["GGWR"] * 3),
        ("4 4\n" + "4 4 1 0\n" * 16, ["4410"] * 16),
        ("16\n" + "1601\n" * 16, ["1601"] * 16),
        ("4\n" + "4,4,1,0\n" * 16, ["4410"] * 16),
    ],
)
def test_other_tiles(read, text, colors):
    assert read(text) == made(*colors)


@pytest.mark.parametrize(
    ("text", "options", "colors"),
    [
        ("AaBb\nabAB", {"keep_case": True}, ["AaBb", "abAB"]),
        ("RBRB\nrrbb", {"keep_case": False}, ["RBRB", "RRBB"]),
        ("Cat,Dog,Cat\ncat,dog,cat", {"keep_case": True}, [["Cat", "Dog", "Cat"], ["cat", "dog", "cat"]]),
        ("Red,red.,ｒｅｄ\nRED,red,red", {"keep_case": False}, [["red"] * 3] * 2),
        ("X,R,B,R,B\nY,R,R,B,B", {"columns": [2, 3, 4, 5]}, ["RBRB", "RRBB"]),
        ("X,R,B,R,B\nY,R,R,B,B", {"sides": 5}, ["XRBRB", "YRRBB"]),
        ("R,B,R,B,bowtie\nR,R,B,B,halves", {"columns": [1, 2, 3, 4]}, ["RBRB", "RRBB"]),
        ("one,R,R,B\ntwo,R,B,B", {"columns": [2, 3, 4]}, ["RRB", "RBB"]),
        ("1,0,0,0\n2,0,0,0\n3,0,0,0\n4,0,0,0", {"columns": [1, 2, 3, 4]}, ["1000", "2000", "3000", "4000"]),
        ("1,2,5,4,5\n2,5,0,0,5\n3,1,2,3,5", {"columns": [2, 3, 4, 5]}, ["2545", "5005", "1235"]),
        ("1234 5678 1111\n2345 6789 2222", {"sides": 3}, [[1234, 5678, 1111], [2345, 6789, 2222]]),
        ("# north south west east\n0 1 0 2\n0 3 2 0", {"columns": [1, 4, 2, 3]}, ["0210", "0032"]),
        ("1,2,1,\n2,2,1,", {"sides": 3}, ["121", "221"]),
        ("R,,R,B\nR,,B,B", {"sides": 3}, ["RRB", "RBB"]),
        ("R,B,R,B,2\nR,R,B,B,1", {"copies": 5}, ["RBRB", "RBRB", "RRBB"]),
        ("RBRB,2\nRRBB,1", {"copies": 2}, ["RBRB", "RBRB", "RRBB"]),
        ("RBRB,2\nRRBB,1", {"columns": [1]}, ["RBRB", "RRBB"]),
        (
            "N,E,S,W,Anzahl\nR,B,R,B,2\nR,R,B,B,1\nR,R,R,B,3\nB,B,B,B,4",
            {"copies": 5},
            ["RBRB"] * 2 + ["RRBB"] + ["RRRB"] * 3 + ["BBBB"] * 4,
        ),
        ("edges,number\nRBRB,4\nRRBB,4\nRRRB,2", {"copies": 2}, ["RBRB"] * 4 + ["RRBB"] * 4 + ["RRRB"] * 2),
        ("N,E,S,W,artist\nR,B,R,B,me", {"columns": [1, 2, 3, 4]}, ["RBRB"]),
        ("edge 1,edge 2,edge 3,egde 4\nR,G,W,R\nB,R,R,G", {"columns": [1, 2, 3, 4]}, ["RGWR", "BRRG"]),
        ("eka,toka,kolmas\nR,B,B\nB,B,B", {"columns": [1, 2, 3]}, ["RBB", "BBB"]),
        (
            "File,Borders,Quantity,Extra,Notes\naa1,CCCC,1,S,\nbb2,RRRR,1,,split\ncc3,CCFC,3,,",
            {"columns": [2]},
            ["CCCC", "RRRR", "CCFC", "CCFC", "CCFC"],
        ),
        ("tile R G B W\ntile G G B W\ntile R R W B", {"columns": [2, 3, 4, 5]}, ["RGBW", "GGBW", "RRWB"]),
        ("R,B\nB,B", {"columns": [1, 2]}, ["RB", "BB"]),
        ("1,3,3,0,3\n2,0,3,1,1", {"columns": [2, 3, 4, 5]}, ["3303", "0311"]),
        ("bowtie,DOG,CAT,DOG", {"columns": [2, 3, 4]}, [["DOG", "CAT", "DOG"]]),
        ("sea,sky,sky,sea,T1", {"sides": 5}, [["sea", "sky", "sky", "sea", "T1"]]),
        ("c2,c1,c3\nc1,c1,c3", {"first_line": 1}, [["c2", "c1", "c3"], ["c1", "c1", "c3"]]),
        ("eka,toka,kolmas\n1,2,3", {"first_line": 1}, [["eka", "toka", "kolmas"], "123"]),
        ("Puzzle\nabcabc", {"first_line": 2}, ["abcabc"]),
        ("GYK\nRBRB\nRRBB", {"first_line": 2}, ["RBRB", "RRBB"]),
        (",tile\na,R-+B\nb,+RB-", {"columns": [2]}, ["R-+B", "+RB-"]),
        ("101,RBRB\n102,RRBB", {"columns": [2]}, ["RBRB", "RRBB"]),
        ("N,E,S,W\n-,-,-,-\nR,B,R,B", {"first_line": 3}, ["RBRB"]),
        ("Mini\nRBRB\nRRBB", {"first_line": 2}, ["RBRB", "RRBB"]),
        ("N,E,S,W\nS,W,E,N", {"first_line": 1}, ["NESW", "SWEN"]),
        ("A,B,C,D\nR,B,R,B\nR,R,B,B", {"first_line": 2}, ["RBRB", "RRBB"]),
        ("aa,bb,cc\nred,red,red\nred,red,red", {"first_line": 2}, [["red"] * 3] * 2),
    ],
)
def test_a_doubtful_file_names_the_line_and_the_keyword_that_settles_it(read, text, options, colors):
    [(keyword, value)] = options.items()
    assert re.search(r"In tiles.csv, .*line \d.*" + re.escape(f"{keyword}={value}"), told(read, text)[1])
    assert read(text, **options) == made(*colors)


@pytest.mark.parametrize("header", ["Nord,Süd,Ost,West", "Top,Botom,Right,Left", "Upper,Lower,Right,Left"])
def test_headings_that_are_not_understood_are_reported(read, header):
    with pytest.warns(UserWarning, match=r"headings on line 1 .* not understood.*columns=") as caught:
        assert read(header + "\nR,G,B,W") == made("RGBW")
    assert caught[0].filename == __file__
    assert read(header + "\nR,G,B,W", columns=[1, 3, 2, 4]) == made("RBGW")


@pytest.mark.parametrize(
    ("text", "stray"),
    [
        ("A: R,B,R\nB: R,R,B", "A: R"),
        ("R,B,R #big\nR,R,B", "R #big"),
        ("R,B,R x2\nR,R,B", "R x2"),
        ("(1,2,1\n2,2,1", "(1"),
        ("RBRB.\nRRBB.", "."),
        ("1,2,1\n2,1-,1", "1-"),
        ("R.G.B.W", "."),
        ("R - G - B\nG - G - B", "-"),
        ("红，绿，蓝\n红，红，蓝", "，"),
        ("N=R E=G S=B\nN=R E=G S=B", "N=R"),
    ],
)
def test_stray_punctuation_is_reported_unless_it_is_a_declared_color(read, text, stray):
    found, said = told(read, text)
    assert f"{stray!r}, which may have stray punctuation" in said
    assert read(text, colors=sorted({color for tile in found for color in tile}, key=str)) == found


def test_sides_and_colors_are_checked(read):
    assert read("1,0,0,0\n2,0,0,0\n3,0,0,0", sides=4) == made("1000", "2000", "3000")
    with pytest.raises(ValueError, match=r"line 1 .* 3 of a tile's edges, where 4"):
        read("R,B,R\nR,R,B", sides=4)
    with pytest.raises(ValueError, match=r"line 1 .* more than 4 edges.*copies="):
        read("1,2,3,4,2\n4,3,2,1,1", sides=4)
    with pytest.raises(ValueError, match=r"line 2 .* 'bleu', which is not in colors"):
        read("red,blue,red\nred,bleu,blue", colors=["red", "blue"])


def test_the_colors_of_a_file_are_one_set(read):
    assert read("sea,sea,sea\nsea,land,land")[0][0].palette == ("sea", "land")


@pytest.mark.parametrize("text", ["1234 @\n5678\n2345", "RBRB RRBB\nRBBB\nBBBB", "RBBB\nBBBB\nRBRB RRBB"])
def test_advice_never_drops_a_tile(read, text):
    found, said = told(read, text)
    assert found is None
    assert "Correct the line" in said
    assert "=" not in said


@pytest.mark.parametrize(
    "first", ["GYK", "5", "sea,sky,land", "road,city,road,city,a tile with a long remark"]
)
def test_a_title_that_may_be_something_else_is_reported(read, first):
    rest = "\nroad,city,road,city\nroad,road,city,city" if "," in first else "\nRBRB\nRRBB"
    with pytest.warns(UserWarning, match="line 1 .* is skipped as a title"):
        assert len(read(first + rest)) == 2


def test_a_workbook(tmp_path):
    openpyxl = pytest.importorskip("openpyxl")
    book, path = openpyxl.Workbook(), tmp_path / "tiles.xlsx"
    mine = book.create_sheet("Mine")
    for row in [[], ["My tiles"], ["top", "right", "bottom", "left", "copies"], [1, "None", 2.0, "a, b", 2]]:
        mine.append(row)
    book.save(path)
    assert tiles.read(path, colors=[1, 2, "None", "a, b"]) == made([1, "None", 2, "a, b"]) * 2
    book.create_sheet("Words").append(["0012"])
    mine.append([1, 2, None, 2, 1])
    book.save(path)
    assert tiles.read(path, sheet="Words") == made("0012")
    with pytest.raises(ValueError, match=r"line 5 .* column 3.*sheets \['Words'\] are left out"):
        tiles.read(path)
    with pytest.raises(ValueError, match=r"no sheet 'x'.*Mine"):
        tiles.read(path, sheet="x")
    with pytest.warns(UserWarning, match="encoding= has no effect"):
        tiles.read(path, sheet="Words", encoding="cp1250")


def test_a_file_past_a_limit_is_refused(read, tmp_path, monkeypatch):
    pytest.importorskip("pandas")
    monkeypatch.setattr(limits, "TILE_FILE_BYTES", 1000)
    monkeypatch.setattr(limits, "FILE_TILES", 10)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("sheet.xml", " " * 2000)
    for content, size in [
        (" " * 1001, "bytes"),
        ("RBRB\n" * 12, "lines"),
        ("RBRB x11", "tiles"),
        ((tmp_path / "big.xlsx").read_bytes(), "bytes"),
    ]:
        with pytest.raises(TooLargeError, match=f"{size}, and the limit"):
            read(content)


def test_a_listing_reads_back_at_any_size(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "TILE_FILE_BYTES", 100)
    monkeypatch.setattr(limits, "FILE_TILES", 10)
    listing = Colorings(boards.polygon(4), 3, on="edges").representatives()
    listing.to_csv(tmp_path / "tiles.csv")
    assert tiles.read(tmp_path / "tiles.csv") == list(listing)


def test_an_accent_far_into_a_file_is_read(read):
    plain = ["x" * 1000] * 4
    assert read((",".join(plain) + "\n") * 60 + "été,sea,sea,sea")[-1] == tiles.edges(
        ["été", "sea", "sea", "sea"]
    )


def test_a_key_beside_the_tiles_can_be_left_out(read):
    text = "top,right,bottom,left,,key\nR,R,R,B,,R,red\nR,B,R,B,,B,blue"
    assert "columns=[1, 2, 3, 4] to leave the rest out" in told(read, text)[1]
    assert read(text, columns=[1, 2, 3, 4]) == made("RRRB", "RBRB")


def test_a_warning_says_what_was_read(read):
    across = "first,R,R,B,B,R\nsecond,R,B,B,R,R\nthird,B,B,B,R,R"
    assert "Tiles read: 3, with 5 edges each" in told(read, across)[1]
    assert "Head them edge 1, edge 2" in told(read, "Name,N,NE,SE,S,SW,NW\nhex,R,R,B,B,R,R")[1]


def test_several_merged_spellings_give_one_warning(read):
    with pytest.warns(UserWarning, match=r"'Sea'.*'Red'") as caught:
        assert read("Red,sea,red\nSea,red,sea") == made(["red", "sea", "red"], ["sea", "red", "sea"])
    assert len(caught) == 1


@pytest.mark.parametrize("text", ["RGBW\nGGBW\ndone", "RGBW\nGGBW\nEND.", "RGBW\nGGBW\n----\nRRWB"])
def test_a_remark_as_long_as_a_tile_is_reported_unless_its_colors_are_declared(read, text):
    found, said = told(read, text)
    assert re.search(r"line 3 .* unlike the other tiles.*colors=", said)
    assert read(text, colors=sorted(set(text) - {"\n"})) == found


def test_columns_by_heading(read):
    text = "p,q,r,k\nR,B,W,2\nB,B,R,1"
    assert read(text, columns=["r", "Q", "p"], copies="k") == made("WBR", "WBR", "RBB")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no tiles"),
        ("top,right,bottom,left\n", "no tiles below line 1"),
        ("RBRB\n\nRBR\nRRBB", r"line 3 \(RBR\) gives 3"),
        ("RBR\nRBRB\nRRBB", r"line 1 \(RBR\) looks like a tile"),
        ("RBRB\nRRBB\nRBRBR", "line 3"),
        ("red,blue,red\nred,blue,red,blue\nred,red,red,red", "line 1"),
        ("red,blue,red,blue\nred,,red,blue\nred,red,red,red", "line 2.*column 2"),
        ("red,,red,blue\nred,blue,red,blue\nred,red,red,red", "line 1"),
        ("red,blue,red,blue\nred,red,red,red\nred,red,red,red,blue", "line 3.*5 cells"),
        ("red,blue,red,blue\nred;red;red;red\nred,red,red,red", "line 2"),
        ("R,B,R,B\ntop,right,bottom,left\nR,R,B,B", "line 1.*above the header"),
        ("top,right,bottom,left\nR,B,R,B,R", "line 2.*5 cells"),
        ("top,right,bottom,left\nR,B,R\nR,B,B", "line 2.*column 4"),
        ("1012\n12\n1120", "line 2.*leading zeros"),
        ("R,B,R,B\nR,#NAME?,B,B", "line 2.*spreadsheet"),
        ('R,B,R,B\n"R,R,B,B\nR,R,R,R', "line 2.*quotation"),
        ("0,1,0,1\n0,NaN,1,1", "line 2.*NaN"),
        ("edges,copies\nRBRBR,2\nTotal,2", "line 3.*Total"),
        ("edges,copies\nRBRB,two", "line 2.*whole number"),
        ("edges,copies\nRBRB,", "line 2.*whole number"),
        ("name\nfoo", "no heading"),
        ("blue\npink\ngray", "one color"),
        (b"PK\x03\x04\x14\x00", "xlsx.*Save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not plain text"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(read, content, message):
    with pytest.raises(ValueError, match=f"In tiles.csv, .*{message}"):
        read(content)


@pytest.mark.parametrize(
    ("name", "encoding"), [("синий", "cp1251"), ("biały", "cp1250"), ("grün", "mac-roman")]
)
def test_text_that_looks_odd_asks_for_its_encoding(read, name, encoding):
    colors = [["red", "red", "red"], [name, name, "red"], ["red", name, name]]
    data = "\r\n".join(map(",".join, colors)).encode(encoding)
    assert re.search(r"line 2 .* stray.*not UTF-8.*encoding=", told(read, data)[1])
    assert read(data, encoding=encoding) == made(*colors)


def test_two_headed_edges_need_no_keyword(read):
    assert told(read, "top,bottom\nR,B\nB,B")[0] == made("RB", "BB")


def test_bad_arguments(read, tmp_path):
    for options in [
        {"columns": [0]},
        {"columns": [9]},
        {"columns": []},
        {"columns": [1, 1]},
        {"copies": "n"},
    ]:
        with pytest.raises(ValueError, match=next(iter(options))):
            read("R,B,R,B", **options)
    with pytest.raises(ValueError, match=r"unknown encoding: klingon.*name its encoding"):
        read("RBRB", encoding="klingon")
    with pytest.raises(TypeError, match="keep_case"):
        read("RBRB", keep_case="no")
    with pytest.raises(TooLargeError, match="copies"):
        read("edges,copies\nRBRB,999999999999")
    with pytest.raises(TypeError, match="path"):
        tiles.read(["RBRB"])
    with pytest.raises(FileNotFoundError, match="whole path"):
        tiles.read(tmp_path / "nowhere" / "missing.csv")
    (tmp_path / "puzzle.csv").touch()
    with pytest.raises(FileNotFoundError, match=r"Did you mean 'puzzle\.csv'"):
        tiles.read(tmp_path / "puzzle")


@pytest.mark.parametrize("sides", [2, 3, 4])
@pytest.mark.parametrize(
    "colors",
    [
        1,
        3,
        ["a", "A"],
        ["Red", "red"],
        ["=1+1", "-", "'@x"],
        ["+", "-"],
        [-1, 1, "-2"],
        ["01", "1.0"],
        ['<b>&"$x$', "a;b", "c,d"],
        ["edge 1", "edge 2", "number"],
        ["'tis'", "# one"],
        ["two  spaces", "a\ttab", " lead", "line\nbreak", "cr\r"],
        [10**20, -(10**20), 10**15, "1e5", "'01", "'1"],
        ["e\u0301", "é", "a\u200bb", "total", "TRUE", "1/2", "[1]"],
    ],
    ids=str,
)
def test_a_listing_reads_back(tmp_path, colors, sides):
    listing = Colorings(boards.polygon(sides), colors, on="edges").representatives()
    listing.to_csv(tmp_path / "tiles.csv")
    assert tiles.read(tmp_path / "tiles.csv") == list(listing)


@pytest.mark.parametrize("problem", [Colorings(boards.ring(4), 2), Matchings(boards.polygon(4), 1)])
def test_a_listing_of_other_things_is_refused(tmp_path, problem):
    problem.representatives().to_csv(tmp_path / "things.csv")
    with pytest.raises(ValueError, match="not of edge-colored tiles"):
        tiles.read(tmp_path / "things.csv")


def test_clean_random_files_are_never_misread(read):
    rng, refused = random.Random(0), 0
    palettes = ["RBWPGY", "012345", list(NAMES.values()), ["road", "city", "field", "river"]]
    for _ in range(300):
        palette, sides = rng.choice(palettes)[: rng.randint(2, 6)], rng.choice([3, 4, 4, 5, 6])
        rows = [rng.choices(palette, k=sides) for _ in range(rng.randint(1, 12))]
        separator = rng.choice([",", " ", ""] if isinstance(palette, str) else [",", " "])
        text = "\n".join(map(separator.join, rows))
        found, said = told(read, text)
        assert found == made(*rows) or said, text
        refused += bool(said)
    assert refused <= 8


def test_a_listing_of_the_first_version_keeps_its_apostrophes(read):
    text = "number,edge 1,edge 2,description,symmetry,orbit size\r\n0,'1,01,\"'1, 01\",none,2\r\n"
    assert read(text + "1,'-,'-,'--,half turn,1\r\n") == made(["'1", "01"], "--")


def test_a_listing_may_gain_a_column_of_copies(read):
    text = "number,edge 1,edge 2,description,symmetry,orbit size,copies\n1,a,A,aA,none,2,2\n"
    assert read(text) == made("aA", "aA")


def test_random_names_come_back_from_a_listing(tmp_path):
    rng = random.Random(0)
    for _ in range(60):
        names = {"".join(rng.choices("aA01 '\",;\t\n=-+.#é/e", k=rng.randint(1, 4))) for _ in range(3)}
        colors = ["x", *sorted(name for name in names if name.strip())]
        listing = Colorings(boards.polygon(3), colors, on="edges").representatives()
        listing.to_csv(tmp_path / "tiles.csv")
        assert tiles.read(tmp_path / "tiles.csv") == list(listing), colors
