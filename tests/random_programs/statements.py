"""Random statements. Each is a line of its own, or starts one that ends in a brace."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random

from random_programs.expressions import Expressions, Function, Place
from random_programs.hlsl_types import BOOL, UINT, Numeric, Type, declare, leaves
from random_programs.model.values import ATOMICS, WAVE_OPERATIONS

# Ends a line without which the program would read what it has not written, or never end.
NEEDED = " // needed"


@dataclass(frozen=True)
class Context:
    """What a statement may do where it stands."""

    depth: int
    exits: tuple[str, ...]
    # Direct3D does not say which lanes meet in a switch, or on a path that leaves a loop.
    allows_waves: bool
    is_pure: bool = False


class Statements(Expressions):
    def __init__(self, random: Random, is_pixel: bool) -> None:
        super().__init__(random)
        self.is_pixel = is_pixel
        self.procedures: list[Function] = []
        self.lines: list[str] = []
        self.indent = ""
        self.name_count = 0

    def line(self, text: str) -> None:
        self.lines.append(self.indent + text)

    def name(self, prefix: str) -> str:
        self.name_count += 1
        return f"{prefix}{self.name_count}"

    @contextmanager
    def scope(self, head: str, tail: str = "") -> Iterator[None]:
        places, indent = list(self.places), self.indent
        self.line(f"{head} {{".lstrip())
        self.indent += "    "
        yield
        self.places, self.indent = places, indent
        self.line("}" + tail)

    def add(self, place: Place) -> Place:
        self.places.append(place)
        return place

    def declare(self, of: Type, value: str = "", storage: str = "") -> Place:
        name = self.name("v")
        self.line(f"{storage} {declare(of, name)} = {value or self.initialiser(of)};".lstrip())
        # DXC may lose a copy to a static that only some paths make.
        is_copied = not (self.suits_dxc and storage == "static")
        return self.add(Place(name, of, is_writable="const" not in storage, is_copied=is_copied))

    def observe(self, place: Place) -> None:
        for text, of in leaves(place.type, place.text):
            scalars = [text]
            for length in of.shape:
                scalars = [f"{scalar}[{i}]" for scalar in scalars for i in range(length)]
            if "64" in of.scalar:
                scalars += [f"({scalar} >> 32)" for scalar in scalars]
            self.line(" ".join(f"mix((uint){scalar});" for scalar in scalars))

    def writable(self) -> Place:
        return self.pick([place for place in self.places if place.is_writable])

    def write_declaration(self, context: Context) -> None:
        of = self.types.variable()
        if self.chance(0.1) and not context.is_pure:
            self.declare(of, "" if self.chance(0.3) else self.literals(of), "static")
        else:
            self.declare(of, storage=self.random.choice(["", "", "", "const"]))

    def write_unset_declaration(self, _: Context) -> None:
        """A variable that is read only once a flag says that it has been written."""
        name, of = self.name("u"), self.types.numeric()
        self.line(f"{of} {name}; bool has_{name} = false;")
        self.add(Place(f"(has_{name} ? {name} : ({of})0)", of, unset_name=name))

    def write_first_value(self, _: Context) -> None:
        place = self.random.choice([place for place in self.places if place.unset_name])
        assert isinstance(place.type, Numeric)
        name = place.unset_name
        self.line(f"{name} = {self.value(place.type, 0)}; has_{name} = true;")

    def write_assignment(self, _: Context) -> None:
        place = self.writable()
        if not isinstance(place.type, Numeric) and place.is_copied and self.chance(0.3):
            self.line(f"{place.text} = {self.whole(place.type)};")
            return
        text, of = self.numeric_part(place, 2)
        operators = ["=", "="] + ["^=", "|="] * (of.scalar != "bool")
        operators += ["+=", "-=", "*="] * of.scalar.startswith("u")
        source = of.of(self.random.choice(self.types.scalars)) if self.chance(0.1) else of
        is_copy = source != of or (self.is_plain and self.chance(0.7))
        operator = "=" if is_copy else self.random.choice(operators)
        self.line(f"{text} {operator} {self.value(source, self.random.choice([0, 3]))};")

    def write_observation(self, _: Context) -> None:
        self.line(f"mix({self.value(UINT, 3)});")

    def side_effect(self) -> str:
        """A uint, for which one place is written."""
        place = self.writable()
        text, of = self.numeric_part(place, 0)
        forms = [f"{text} = {self.value(of, 1)}"]
        # DXC updates only the element of a matrix that the cast keeps.
        is_risky = of.is_matrix and self.suits_dxc
        if of.scalar.startswith("u") and not place.is_bit_field and not is_risky:
            forms += [f"{text}++", f"--{text}", f"{text} += {self.value(of, 1)}"]
        return f"(uint)({self.random.choice(forms)})"

    def write_short_circuit(self, _: Context) -> None:
        condition, effect = self.value(BOOL, 2), self.side_effect()
        forms = [
            f"{condition} ? {effect} : {self.side_effect()}",
            f"(uint)({condition} {self.random.choice(['&&', '||'])} {effect} > 3u)",
        ]
        self.line(f"mix({self.random.choice(forms)});")

    def argument(self, of: Type, to_write: bool) -> str:
        """DXC does not always copy an argument that is an alias of something else."""
        may_be_alias = not self.suits_dxc and self.chance(0.7)
        return (may_be_alias and self.whole(of, to_write)) or self.declare(of).text

    def write_call(self, _: Context) -> None:
        function = self.random.choice(self.procedures)
        arguments = ", ".join(self.argument(of, way != "in") for way, of in function.parameters)
        owner = f"{self.declare(function.struct).text}." if function.struct else ""
        self.observe(self.declare(function.result, f"{owner}{function.name}({arguments})"))

    def write_copy_out(self, _: Context) -> None:
        place = self.writable()
        text, of = self.numeric_part(place, 1)
        if not place.is_bit_field and of.scalar != "bool":
            name = self.random.choice(["assign", "flip"])
            self.line(f"{name}<{of}>({text}, {self.value(of, 1)});")

    def write_atomic(self, _: Context) -> None:
        targets = ["Counters[thread]"] + ["shared_counters[thread]"] * (not self.is_pixel)
        target = self.random.choice(targets)
        operand, original = self.value(UINT, 1), self.declare(UINT, "0u").text
        self.line(f"{self.random.choice(list(ATOMICS))}({target}, {operand}, {original});")

    def write_wave_operation(self, _: Context) -> None:
        self.line(f"mix({self.random.choice(list(WAVE_OPERATIONS))}({self.value(UINT, 1)}));")

    def write_discard(self, _: Context) -> None:
        """It spares the last pixel, so that the rest of the program is still checked."""
        condition = f"thread == {self.random.randrange(3)}u && {self.value(BOOL, 1)}"
        self.line(f"if ({condition}) discard;")

    def write_exit(self, context: Context) -> None:
        with self.scope(f"if ({self.value(BOOL, 2)})"):
            self.write_block(replace(context, depth=0, exits=(), allows_waves=False), 1)
            self.line(self.random.choice(context.exits))

    def write_if(self, context: Context) -> None:
        attribute = self.random.choice(["", "", "[branch] ", "[flatten] "])
        with self.scope(f"{attribute}if ({self.value(BOOL, 2)})"):
            self.write_block(context, 3)
        for head in f"else if ({self.value(BOOL, 1)})", "else":
            if self.chance(0.3):
                with self.scope(head):
                    self.write_block(replace(context, allows_waves=False), 2)

    def write_loop(self, context: Context) -> None:
        i, count = self.name("i"), f"{self.random.randint(1, 3 if context.depth else 6)}u"
        attribute = self.random.choice(["", "", "[loop] ", "[unroll] ", "[unroll(8)] "])
        if attribute != "[unroll] " and self.chance(0.5):
            count = f"({self.read(UINT, 0)} & 3u)"
        allows_waves = context.allows_waves and self.chance(0.4)
        forms = [
            (f"for (uint {i} = 0; {i} < {count}; {i}++)", ""),
            (f"for (uint {i} = {count}; {i} > 0; {i}--)", ""),
            (f"for (uint {i} = 1; {i} <= {count} * 2 && {self.value(BOOL, 1)}; {i} += 2)", ""),
            (f"while ({i}++ < {count})", ""),
            ("do", f" while (++{i} < {count});"),
        ]
        if "unroll" not in attribute and not allows_waves:
            forms.append((f"while (1) {{ if ({i}++ >= {count}) break;", " }"))
            forms.append(("while (true)", ""))
        head, tail = self.random.choice(forms)
        if not head.startswith("for"):
            self.line(f"uint {i} = 0;")
        returns = tuple(exit for exit in context.exits if exit.startswith("return"))
        with self.scope(attribute + head, tail):
            self.add(Place(i, UINT, is_counter=True))
            exits = () if allows_waves else ("break;", "continue;", *returns)
            body = replace(context, exits=exits, allows_waves=allows_waves)
            if head == "while (true)":  # its test stands anywhere, but no `continue` passes it
                self.write_block(replace(body, exits=("break;", *returns)), 2)
                self.line(f"if (++{i} >= {count}) break;{NEEDED}")
            if head != "while (true)" or self.chance(0.5):
                self.write_block(body, 3)
            if context.depth >= 0 and self.chance(0.25):  # a loop that ends a loop
                self.write_loop(replace(body, depth=context.depth - 1))

    def write_switch(self, context: Context) -> None:
        labels = [f"case {n}:" for n in self.random.sample(range(8), self.random.randint(1, 4))]
        if self.chance(0.8):
            labels.insert(self.random.randint(0, len(labels)), "default:")
        with self.scope(f"switch ({self.small(UINT, 2, 7)})"):
            for label in labels:
                with self.scope(label, self.random.choice([" break;"] * 3 + [""])):
                    self.write_block(replace(context, allows_waves=False), 2)

    def write_block(self, context: Context, most: int) -> None:
        forms: list[Callable[[Context], None]] = [self.write_assignment] * 4
        forms += [self.write_declaration, self.write_unset_declaration]
        forms += [self.write_exit] * 2 * bool(context.exits)
        forms += [self.write_first_value] * 2 * any(place.unset_name for place in self.places)
        forms += [self.write_wave_operation] * context.allows_waves
        if not context.is_pure and not (self.is_plain and self.chance(0.7)):
            forms += [self.write_observation, self.write_short_circuit, self.write_copy_out]
            forms += [self.write_atomic] + [self.write_call] * bool(self.procedures)
            forms += [self.write_discard] * self.is_pixel
        if context.depth > 0:
            forms += [self.write_if, self.write_loop] * 2 + [self.write_switch]
        for _ in range(self.random.randint((most + 1) // 2, most)):
            self.random.choice(forms)(replace(context, depth=context.depth - 1))
