"""Files are read rightly however they were saved."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder import UsageError, load_assignment
from autograder.data.text import decode_source, decode_text, encoding_of

SHEET = "student,score,comment\n{},15,good\nann,3,\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["José", "Zoë Müller", "Núñez", "Éloïse", "Søren Ångström", "90°", "© 2024", "Größe"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_one_accent_is_enough(encoding):
    for words in WESTERN:
        for text in (SHEET.format(words), f"print('{words}')\n"):
            assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


def test_a_double_accent_is_not_taken_for_chinese():
    text = SHEET.format("Jääskeläinen")
    assert decode_text(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", UNICODE[:3])
def test_unicode_is_not_doubted_for_looking_odd(encoding):
    for words in ("♥♥♥ ★☆ ▓▒░█", "😀🎉", "ÄÖÜ", "€5", "张伟", "\x1b[0m"):
        assert decode_text(f'name = "{words}"\n'.encode(encoding)) == f'name = "{words}"\n'


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("gbk", "张伟 李娜 王芳"), ("shift_jis", "山田太郎 佐藤花子"), ("cp1251", "Иван Петров Анна")],
)
def test_a_sheet_in_another_script(encoding, names):
    text = "student,score,comment\n" + "".join(f"{name},15,\n" for name in names.split())
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("encoding", "words"),
    [("cp1250", "Łódź"), ("koi8-r", "Привет"), ("GBK", "张"), ("latin-1", "é"), ("utf8", "é")],
)
def test_a_coding_line_is_obeyed_and_blanked(encoding, words):
    source = f"# -*- coding: {encoding} -*-\nprint('{words}')\n"
    assert decode_source(source.encode(encoding)) == f"#\nprint('{words}')\n"


@pytest.mark.parametrize("declared", ["nonsense", "utf-8", "hex", "utf-16"])
def test_a_wrong_coding_line_is_passed_over(declared):
    assert decode_source(f"# coding: {declared}\nx = 'José'".encode("cp1252")) == "#\nx = 'José'"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), st.binary(max_size=40))
def test_any_bytes_open_and_can_be_saved_as_they_were(bom, rest):
    encoding = encoding_of(bom + rest)
    assert (bom + rest).decode(encoding).encode(encoding) == bom + rest


DOTS = ".a" * 3000
NESTED = ("{" + "a." * 15 + "a = ") * 200 + "1" + "}" * 200


@pytest.mark.parametrize("key", ["name", "format", "based_on", "points.serve"])
@pytest.mark.parametrize("line", [f"KEY{DOTS} = 1", f"[KEY{DOTS}]", f"KEY = {NESTED}"], ids=len)
def test_a_deeply_nested_setting_gets_a_short_message(key, line, tmp_path):
    (tmp_path / "deep.toml").write_text(line.replace("KEY", key))
    with pytest.raises(UsageError, match=r"^deep\.toml.{10,200}$"):
        load_assignment(tmp_path / "deep.toml")
