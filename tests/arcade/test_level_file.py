import pytest

from solution.arcade.level_file import LevelError, parse_level, read_level, standard_levels

GOOD = '''# A café
format = 1
name = "Café"
ball_speed = 300
grid = """
G Y R M W C ? . . .

..........
"""
'''


@pytest.mark.parametrize(
    "data",
    [
        GOOD.encode(),
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.encode("cp1252"),
        GOOD.replace("\n", "\r\n").encode(),
        GOOD.replace("\n", "\r").encode(),
        GOOD.replace("G Y R M", "\tg y r\u00a0m").replace("name", "Name").encode(),
        GOOD.replace('"""', "'''").encode(),
    ],
    ids=["utf-8", "bom", "utf-16", "cp1252", "crlf", "cr", "case and spaces", "single quotes"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "a.toml").write_bytes(data)
    level = read_level(tmp_path / "a.toml")
    assert (level.name, level.ball_speed) == ("Café", 300)
    assert level.grid == ("GYRMWC?...", "..........")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("..........", "....X.....", 8, "'X' is not a kind of brick"),
        ("..........", ".........", 8, "needs 10 cells, but this has 9"),
        ('"""\nG', '"""X', 5, "'X' is not"),
        ('"""\nG', '"""  \nX', 6, "'X' is not"),
        ("..........\n", "..........\n" * 16, 23, "at most 16 rows"),
        ("G Y R M W C ?", "W W W W W W W", 5, "no brick that needs"),
        ("ball_speed", "ballspeed", 4, "Did you mean ball_speed?"),
        ("300", "9000", 4, "from 100 to 800, not 9000"),
        ("300", "nan", 4, "from 100 to 800"),
        ("300", '"300"', 4, "needs a number"),
        ('"Café"', "Café", 3, "Text needs plain quotes"),
        ('"Café"', '"\\u001b[2J"', 3, "one line of at most 24"),
        ("format = 1", "format = 2", 2, "only format = 1"),
        ("format = 1", 'NAME = "x"', 2, "given twice"),
        ('.\n"""', ".", 5, "Unterminated string"),
        ("grid =", "script =", 9, "no grid"),
        ("300", "[" * 1001, 4, "at most 1,000 characters"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_fault_gets_its_line_and_cause(old, new, line, cause):
    with pytest.raises(LevelError) as caught:
        parse_level(GOOD.replace(old, new), "mine.toml")
    assert str(caught.value).startswith(f"mine.toml, line {line}: ")
    assert cause in caught.value.cause


def test_missing_huge_and_deeply_nested_files_are_refused(tmp_path):
    path = tmp_path / "a.toml"
    with pytest.raises(LevelError, match="cannot read"):
        read_level(path)
    path.write_text("#\n" * 40_000, encoding="utf-8")
    with pytest.raises(LevelError, match="64,000 bytes"):
        read_level(path)
    with pytest.raises(LevelError, match=r"nested too deeply|not valid TOML"):
        parse_level("a = " + "[\n" * 20_000)


def test_an_extra_key_is_kept_with_its_line():
    level = parse_level(GOOD + 'script = """\nname = 1\n"""\n')
    assert level.extras == {"script": ("name = 1\n", 11, 1)}


def test_levels_are_ordered_by_number_with_the_boss_last(tmp_path):
    for name in ("10-b.toml", "9-a.TOML", "._9-a.toml", "notes.txt"):
        (tmp_path / name).write_text(GOOD.replace("Café", name), encoding="utf-8")
    names = [level.name for level in standard_levels(tmp_path)]
    assert names == ["9-a.TOML", "10-b.toml", "Mothership"]


def test_no_break_spaces_read_as_spaces():
    assert parse_level(GOOD.replace(" ", "\N{NO-BREAK SPACE}")) == parse_level(GOOD)
