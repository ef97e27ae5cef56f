"""Expressions, and how each is evaluated."""

from dataclasses import dataclass

from random_programs.hlsl_types import BOOL, UINT, Numeric, Type
from random_programs.model.machine import Place, Thread
from random_programs.model.statements import Block, Expression
from random_programs.model.values import (
    ATOMICS,
    INTRINSICS,
    QUAD_OPERATIONS,
    WAVE_OPERATIONS,
    Value,
    convert,
    each_lane,
    make,
    operate,
)

# Stands for the one parameter of a template.
TEMPLATE_PARAMETER = Numeric("T")
NOTHING = Value(BOOL, [0])


@dataclass
class Literal(Expression):
    constant: Value

    def value(self, thread: Thread) -> Value:
        return self.constant


class Access(Expression):
    def value(self, thread: Thread) -> Value:
        return self.place(thread).load()


@dataclass
class Variable(Access):
    name: str

    def place(self, thread: Thread) -> Place:
        return thread.variable(self.name)


@dataclass
class Element(Access):
    whole: Expression
    index: Expression

    def place(self, thread: Thread) -> Place:
        return self.whole.place(thread).element(self.index.value(thread).numbers[0])


@dataclass
class Member(Access):
    whole: Expression
    name: str

    def place(self, thread: Thread) -> Place:
        return self.whole.place(thread).member(self.name)


@dataclass
class Cast(Expression):
    type: Type
    operand: Expression

    def value(self, thread: Thread) -> Value:
        return convert(self.operand.value(thread), self.type)


@dataclass
class Composition(Expression):
    """A constructor or an initialiser list."""

    type: Type
    parts: list[Expression]

    def value(self, thread: Thread) -> Value:
        return make(self.type, [n for part in self.parts for n in part.value(thread).numbers])


@dataclass
class Binary(Expression):
    sign: str
    left: Expression
    right: Expression

    def value(self, thread: Thread) -> Value:
        if self.sign == "&&":
            return make(BOOL, [self.left.holds(thread) and self.right.holds(thread)])
        if self.sign == "||":
            return make(BOOL, [self.left.holds(thread) or self.right.holds(thread)])
        return operate(self.sign, self.left.value(thread), self.right.value(thread))


@dataclass
class Choice(Expression):
    """Both sides have one type."""

    condition: Expression
    yes: Expression
    no: Expression

    def value(self, thread: Thread) -> Value:
        return (self.yes if self.condition.holds(thread) else self.no).value(thread)


@dataclass
class Assignment(Expression):
    sign: str  # of the operator before the `=`
    target: Expression
    operand: Expression
    gives_old: bool = False

    def value(self, thread: Thread) -> Value:
        operand, target = self.operand.value(thread), self.target.place(thread)
        old = target.load()
        target.store(operate(self.sign, old, operand) if self.sign else operand)
        return old if self.gives_old else target.load()


@dataclass
class Parameter:
    direction: str
    type: Type
    name: str


@dataclass
class Function:
    result: Type
    parameters: list[Parameter]
    body: Block


@dataclass
class Call(Expression):
    """Arguments are copied in, and outputs are copied back from the left."""

    function: Function
    arguments: list[Expression]
    template_argument: Type | None = None
    object: Expression | None = None

    def value(self, thread: Thread) -> Value:
        frame = self.object.place(thread).fields() if self.object else {}
        places = [argument.place(thread) for argument in self.arguments]
        pairs = list(zip(self.function.parameters, places, strict=True))
        for parameter, place in pairs:
            of = self.template_argument if parameter.type == TEMPLATE_PARAMETER else parameter.type
            assert of
            frame[parameter.name] = Place.holding(convert(place.load(), of))
        caller, thread.locals = thread.locals, frame
        result = self.function.body.run(thread)
        thread.locals = caller
        for parameter, place in pairs:
            if parameter.direction != "in":
                place.store(frame[parameter.name].load())
        return convert(result, self.function.result) if isinstance(result, Value) else NOTHING


@dataclass
class Intrinsic(Expression):
    name: str
    operands: list[Expression]

    def meet(self, thread: Thread) -> Value:
        """Right once every thread has been here; see run_group."""
        meeting = thread.group.meetings[id(self), *thread.iterations]
        meeting[thread.id] = self.operands[0].value(thread).numbers[0]
        lane = list(meeting).index(thread.id)
        return make(UINT, [WAVE_OPERATIONS[self.name](list(meeting.values()), lane)])

    def look_across_quad(self, thread: Thread) -> Value:
        """The operand depends on inputs alone, so it is the same at any time in any thread."""
        quad = [self.operands[0].value(lane) for lane in thread.group.threads]
        numbers = [value.numbers[0] for value in quad]
        return make(quad[0].type, [QUAD_OPERATIONS[self.name](numbers, thread.id)])

    def update(self, thread: Thread) -> Value:
        target, operand, original = (operand.place(thread) for operand in self.operands)
        old = target.load()
        target.store(each_lane(ATOMICS[self.name], old, operand.load()))
        original.store(old)
        return NOTHING

    def value(self, thread: Thread) -> Value:
        if self.name in WAVE_OPERATIONS:
            return self.meet(thread)
        if self.name in QUAD_OPERATIONS:
            return self.look_across_quad(thread)
        if self.name in ATOMICS:
            return self.update(thread)
        if self.name == "GroupMemoryBarrierWithGroupSync":
            return NOTHING
        return INTRINSICS[self.name](*(operand.value(thread) for operand in self.operands))


@dataclass
class RawAccess(Expression):
    """A load of the input, or a store to the output."""

    type: Type
    offset: Expression
    stored: Expression | None = None

    def value(self, thread: Thread) -> Value:
        group, offset = thread.group, self.offset.value(thread).numbers[0]
        if not self.stored:
            return group.layout.read(group.input, self.type, offset)
        group.layout.write(group.output, convert(self.stored.value(thread), self.type), offset)
        return NOTHING
