"""Parses statements and declarations."""

from random_programs.hlsl_types import Array, Field, Struct, Type
from random_programs.model.expression_parser import ONE, ExpressionParser
from random_programs.model.expressions import Composition, Function, Parameter
from random_programs.model.statements import (
    Block,
    Declaration,
    Expression,
    If,
    Jump,
    Loop,
    Statement,
    Switch,
)

STRUCTURED_BUFFERS = ("StructuredBuffer", "RWStructuredBuffer")


class Parser(ExpressionParser):
    """Making one parses a whole program."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.constants: list[Field] = []
        self.buffers: dict[str, tuple[str, Type]] = {}  # the kind and element of structured ones
        self.globals: list[Statement] = []
        while self.next:
            self.global_declaration()

    def skip_past(self, token: str) -> None:
        while self.take() != token:
            pass

    def skip_attribute(self) -> None:
        if self.next == "[":
            self.skip_past("]")

    def skip_semantic(self) -> None:
        if self.accept(":"):
            self.take()

    def lengths(self, element: Type) -> Type:
        if not self.accept("["):
            return element
        length = int(self.take())
        self.expect("]")
        return Array(self.lengths(element), length)

    def declarator(self) -> tuple[Type, str]:
        of, name = self.types[self.take()], self.take()
        return self.lengths(of), name

    def function(self, result: Type, name: str) -> None:
        self.expect("(")
        parameters = []
        while not self.accept(")"):
            parameters.append(
                Parameter(self.accept("in", "out", "inout") or "in", *self.declarator())
            )
            self.skip_semantic()
            self.accept(",")
        self.skip_semantic()
        self.functions[name] = Function(result, parameters, self.block())

    def members(self) -> list[Field]:
        self.skip_past("{")
        fields = []
        while not self.accept("}"):
            orientation = self.accept("row_major", "column_major")
            of, name = self.declarator()
            if self.next == "(":
                self.function(of, name)
                continue
            fields.append(Field(name, of, orientation, int(self.take()) if self.accept(":") else 0))
            self.expect(";")
        self.expect(";")
        return fields

    def declaration(self) -> Statement:
        storage = self.accept("static", "groupshared")
        self.accept("const")
        of, name = self.declarator()
        if self.next == "(":
            self.function(of, name)
            return Block([])
        initialiser: Expression | None = None
        if self.accept("="):
            is_list = self.next == "{"
            initialiser = Composition(of, self.enclosed("{", "}")) if is_list else self.expression()
        self.expect(";")
        return Declaration(name, of, storage, initialiser)

    def global_declaration(self) -> None:
        self.skip_attribute()
        if self.accept("template"):
            self.skip_past(">")
        if self.accept("struct"):
            name = self.take()
            self.types[name] = Struct(name, tuple(self.members()))
        elif self.accept("cbuffer"):
            self.constants = self.members()
        elif kind := self.accept(*STRUCTURED_BUFFERS):
            element = self.template_argument()
            assert element
            self.buffers[self.next] = kind, element
            self.skip_past(";")
        elif self.accept("ByteAddressBuffer", "RWByteAddressBuffer"):
            self.skip_past(";")
        else:
            self.globals.append(self.declaration())

    def block(self) -> Block:
        self.expect("{")
        statements = []
        while not self.accept("}"):
            statements.append(self.statement())
        return Block(statements)

    def condition(self) -> Expression:
        return self.enclosed("(", ")")[0]

    def expression_before(self, end: str) -> Expression | None:
        expression = None if self.next == end else self.expression()
        self.expect(end)
        return expression

    def for_loop(self) -> Statement:
        self.expect("(")
        start = self.declaration()
        condition, step = self.expression_before(";") or ONE, self.expression_before(")")
        return Block([start, Loop(condition, self.block(), step)])

    def do_loop(self) -> Statement:
        body = self.block()
        self.expect("while")
        loop = Loop(self.condition(), body, tests_first=False)
        self.expect(";")
        return loop

    def switch(self) -> Statement:
        switch = Switch(self.condition(), [], {})
        self.expect("{")
        while not self.accept("}"):
            if keyword := self.accept("case", "default"):
                label = int(self.take()) if keyword == "case" else None
                switch.starts[label] = len(switch.statements)
                self.expect(":")
            else:
                switch.statements.append(self.statement())
        return switch

    def statement(self) -> Statement:
        self.skip_attribute()
        if self.next == "{":
            return self.block()
        if self.next in self.types or self.next in ("static", "const"):
            return self.declaration()
        if self.accept("if"):
            condition, then = self.condition(), self.statement()
            return If(condition, then, self.statement() if self.accept("else") else Block([]))
        if self.accept("for"):
            return self.for_loop()
        if self.accept("while"):
            return Loop(self.condition(), self.block())
        if self.accept("do"):
            return self.do_loop()
        if self.accept("switch"):
            return self.switch()
        if keyword := self.accept("break", "continue", "return", "discard"):
            return Jump(keyword, self.expression_before(";"))
        return self.expression_before(";") or Block([])
