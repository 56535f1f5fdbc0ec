"""A program as lines of coloured pieces."""

from functools import lru_cache

from pygments.lexers.python import PythonLexer
from pygments.token import Token, is_token_subtype

Line = list[tuple[str, str]]  # of a kind and its text

KINDS = {
    Token.Comment: "comment",
    Token.String.Doc: "comment",
    Token.String: "string",
    Token.Number: "number",
    Token.Keyword: "keyword",
    Token.Operator.Word: "keyword",
    Token.Name.Function: "defined",
    Token.Name.Class: "defined",
}


@lru_cache(maxsize=16)
def listing(source: str) -> list[Line]:
    lines: list[Line] = [[]]
    for token, text in PythonLexer(stripnl=False).get_tokens(source):
        kind = next((name for known, name in KINDS.items() if is_token_subtype(token, known)), "")
        for count, piece in enumerate(text.split("\n")):
            if count:
                lines.append([])
            if lines[-1] and lines[-1][-1][0] == kind:
                piece = lines[-1].pop()[1] + piece
            lines[-1].append((kind, piece))
    return lines[:-1]  # the lexer ends every source with a line break
