"""A script, once it has been read. Each part keeps its token, so that errors can point at it."""

from __future__ import annotations

from dataclasses import dataclass

from .tokens import Token


@dataclass(frozen=True)
class Name:
    token: Token


@dataclass(frozen=True)
class Operation:
    token: Token
    left: Expression  # 0 in `-x` and `not x`
    right: Expression


Expression = int | Name | Operation


@dataclass(frozen=True)
class Action:
    token: Token
    arguments: tuple[Expression | str, ...]


@dataclass(frozen=True)
class Assignment:
    token: Token  # the counter's name
    value: Expression


@dataclass(frozen=True)
class Block:
    token: Token  # `if` or `repeat`
    value: Expression
    body: tuple[Statement, ...]


Statement = Action | Assignment | Block


@dataclass(frozen=True)
class Handler:
    token: Token
    event: str | None  # None in a `when`, which runs once, after any event
    condition: Expression
    body: tuple[Statement, ...]


Script = tuple[Handler, ...]
