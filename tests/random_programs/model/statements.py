"""Statements, and how each runs."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import repeat

from random_programs.hlsl_types import Type
from random_programs.model.machine import Place, Thread
from random_programs.model.values import Value, convert, make

# What ends a statement early: "break", "continue" or the value that is returned.
Exit = str | Value | None


class Discarded(Exception):
    """Ends a thread, however deep in calls it is."""


class Statement(ABC):
    @abstractmethod
    def run(self, thread: Thread) -> Exit: ...


class Expression(Statement):
    @abstractmethod
    def value(self, thread: Thread) -> Value: ...

    def place(self, thread: Thread) -> Place:
        return Place.holding(self.value(thread))

    def holds(self, thread: Thread) -> bool:
        return bool(self.value(thread).numbers[0])

    def run(self, thread: Thread) -> Exit:
        self.value(thread)
        return None


@dataclass
class Block(Statement):
    statements: list[Statement]

    def run(self, thread: Thread) -> Exit:
        for statement in self.statements:
            if exit := statement.run(thread):
                return exit
        return None


@dataclass
class Declaration(Statement):
    name: str
    type: Type
    storage: str
    initialiser: Expression | None

    def run(self, thread: Thread) -> Exit:
        lasting = {"static": thread.statics, "groupshared": thread.group.variables}
        if self.name not in lasting.get(self.storage, ()):
            value = (
                self.initialiser.value(thread) if self.initialiser else make(self.type, repeat(0))
            )
            variables = lasting.get(self.storage, thread.locals)
            variables[self.name] = Place.holding(convert(value, self.type))
        return None


@dataclass
class Jump(Statement):
    keyword: str
    result: Expression | None

    def run(self, thread: Thread) -> Exit:
        if self.keyword == "discard":
            raise Discarded
        return self.result.value(thread) if self.result else self.keyword


@dataclass
class If(Statement):
    condition: Expression
    then: Statement
    otherwise: Statement

    def run(self, thread: Thread) -> Exit:
        return (self.then if self.condition.holds(thread) else self.otherwise).run(thread)


@dataclass
class Loop(Statement):
    condition: Expression
    body: Statement
    step: Expression | None = None
    tests_first: bool = True

    def run(self, thread: Thread) -> Exit:
        thread.iterations.append(0)
        exit, skips_test = None, not self.tests_first
        while skips_test or self.condition.holds(thread):
            exit, skips_test = self.body.run(thread), False
            if exit and exit != "continue":
                break
            if self.step:
                self.step.run(thread)
            thread.iterations[-1] += 1
        thread.iterations.pop()
        return None if exit in ("break", "continue") else exit


@dataclass
class Switch(Statement):
    selector: Expression
    statements: list[Statement]
    starts: dict[int | None, int]  # the first statement of each case; the default's is None

    def run(self, thread: Thread) -> Exit:
        default = self.starts.get(None, len(self.statements))
        start = self.starts.get(self.selector.value(thread).numbers[0], default)
        exit = Block(self.statements[start:]).run(thread)
        return None if exit == "break" else exit
