"""Random shaders that copy, pass and return structs of resources without naming a register."""

import random
from dataclasses import dataclass, field

FEATURES = frozenset(
    ["nested", "arrays", "blocks", "views", "calls", "copies", "methods", "results", "branches",
     "numbers", "writes", "statics", "handles", "qualifiers",
     "assignments", "samplers", "conditions", "clutter", "wrappers", "arguments"]
)  # fmt: skip
OBJECTS = {"Buffer<uint>": "[0]", "Texture2D<uint>": "[uint2(0, 0)]"}


@dataclass(eq=False)
class Struct:
    name: str
    objects: list[tuple[str, str]] = field(default_factory=list)  # a path, and how to read it
    parts: list[tuple[str, "Struct"]] = field(default_factory=list)
    methods: list[str] = field(default_factory=list)
    has_number: bool = False
    has_sampler: bool = False


@dataclass
class Place:
    text: str
    struct: Struct
    is_writable: bool = False


class RandomObjects:
    def __init__(self, seed: int, features: frozenset[str] = FEATURES) -> None:
        self.random = random.Random(seed)
        self.features = {name for name in sorted(features) if self.random.random() < 0.6}
        self.lines: list[str] = []
        self.structs: list[Struct] = []
        self.globals: list[Place] = []
        self.bare: list[str] = []
        self.functions: list[tuple[str, list[Struct]]] = []
        self.getters: list[tuple[str, Struct]] = []
        self.name_count = 0

    def uses(self, feature: str, probability: float = 0.5) -> bool:
        return feature in self.features and self.random.random() < probability

    def name(self, prefix: str) -> str:
        self.name_count += 1
        return f"{prefix}{self.name_count}"

    def declarator(self, prefix: str) -> tuple[str, list[str]]:
        name = self.name(prefix)
        if self.uses("arrays", 0.25):
            return f"{name}[2]", [f"{name}[0]", f"{name}[1]"]
        return name, [name]

    def add_struct(self) -> None:
        struct, members = Struct(self.name("S")), []
        for _ in range(1 if self.uses("wrappers", 0.3) else self.random.randint(2, 3)):
            declarator, paths = self.declarator("m")
            if self.structs and self.uses("nested"):
                inner = self.random.choice(self.structs)
                members.append(f"{inner.name} {declarator};")
                struct.parts += [(path, inner) for path in paths]
            else:
                kind, read = self.random.choice(list(OBJECTS.items()))
                members.append(f"{kind} {declarator};")
                struct.objects += [(path, read) for path in paths]
        if self.uses("numbers"):
            struct.has_number = True
            members.insert(self.random.randint(0, len(members)), "uint number;")
        if self.uses("samplers"):
            struct.has_sampler = True
            members += ["Texture2D<float4> colour;", "SamplerState filter;"]
        if self.uses("methods"):
            total = " + ".join(self.read([Place("this", struct)]) for _ in range(3))
            struct.methods.append(self.name("method"))
            members.append(f"uint {struct.methods[0]}() {{ return {total}; }}")
        self.structs.append(struct)
        self.lines.append(f"struct {struct.name} {{ {' '.join(members)} }};")

    def uniform(self) -> str:
        struct = self.random.choice(self.structs)
        declarator, paths = self.declarator("g")
        self.globals += [Place(path, struct) for path in paths]
        return f"{struct.name} {declarator};"

    def add_global(self) -> None:
        if self.uses("views"):
            place = Place(self.name("view"), self.random.choice(self.structs))
            self.lines.append(f"ConstantBuffer<{place.struct.name}> {place.text};")
            self.globals.append(place)
        elif self.uses("blocks"):
            declarator, paths = self.declarator("bare")
            self.bare += paths
            members = [self.uniform(), f"Buffer<uint> {declarator};"]
            self.random.shuffle(members)
            self.lines.append(f"cbuffer {self.name('Block')} {{ {' '.join(members)} }}")
        elif self.globals and self.uses("statics"):
            source = self.place(self.globals)
            self.globals.append(Place(self.name("copy"), source.struct))
            self.lines.append(
                f"static {source.struct.name} {self.globals[-1].text} = {source.text};"
            )
        else:
            self.lines.append(self.uniform())

    def with_parts(self, places: list[Place]) -> list[Place]:
        parts = [
            Place(f"{place.text}.{path}", inner, place.is_writable)
            for place in places
            for path, inner in place.struct.parts
        ]
        return places + self.with_parts(parts) if parts else places

    def place(self, places: list[Place]) -> Place:
        return self.random.choice(self.with_parts(places))

    def read(self, places: list[Place]) -> str:
        place = self.random.choice([at for at in self.with_parts(places) if at.struct.objects])
        path, read = self.random.choice(place.struct.objects)
        if self.uses("handles", 0.3):
            return f"first_of({place.text}.{path})"
        return f"{place.text}.{path}{read}"

    def call(self, places: list[Place]) -> str | None:
        name, parameters = self.random.choice(self.functions)
        arguments = []
        for struct in parameters:
            fitting = [at.text for at in self.with_parts(places) if at.struct is struct]
            fitting += [f"{getter}()" for getter, result in self.getters if result is struct]
            if not fitting:
                return None
            arguments.append(self.random.choice(fitting))
        return f"{name}({', '.join(arguments)})"

    def term(self, places: list[Place]) -> str:
        if self.functions and self.uses("calls", 0.4) and (call := self.call(places)):
            return call
        place = self.place(places)
        if place.struct.methods and self.uses("methods", 0.3):
            return f"{place.text}.{place.struct.methods[0]}()"
        if place.struct.has_sampler and self.uses("samplers"):
            return f"uint({place.text}.colour.SampleLevel({place.text}.filter, 0, 0).x)"
        if self.bare and self.uses("blocks", 0.2):
            return f"{self.random.choice(self.bare)}[0]"
        return self.read(places)

    def statement(self, places: list[Place]) -> str:
        place = self.place(places)
        if self.uses("copies", 0.2):
            source, struct = place.text, place.struct
            if self.getters and self.uses("results"):
                getter, struct = self.random.choice(self.getters)
                source = f"{getter}()"
            places += [Place(self.name("local"), struct, True)] * 2
            name = places[-1].text
            declarator = f"{name}; {name}" if self.uses("assignments") else name
            return f"{struct.name} {declarator} = {source};"
        if place.is_writable and place.struct.has_number and self.uses("writes"):
            return f"{place.text}.number = sum; sum += {place.text}.number;"
        if self.uses("branches", 0.2):
            first, second = (f"Out[sum] = {self.term(places)};" for _ in range(2))
            return self.random.choice(
                [
                    f"if (Out[1]) {first}",
                    f"if (Out[2] > 1) {first} else {second}",
                    f"for (uint i = 0; i < Out[3]; i++) {first}",
                ]
            )
        if self.uses("clutter", 0.3):
            kind = self.random.choice(["uint", "uint4", "uint4x4", "Numbers"])
            name = self.name("other")
            return f"{kind} {name} = ({kind})sum; Out[sum] = (uint){name};"
        if self.uses("conditions", 0.2):
            first, second = self.term(places), self.term(places)
            return self.random.choice(
                [
                    f"sum += Out[sum + 4] ? {first} : {second};",
                    f"if (Out[sum + 5] && {first}) Out[sum] = {second};",
                    f"if (!Out[sum + 6]) Out[sum] = {first}; else Out[sum + 1] = {second};",
                    f"switch (Out[sum + 7]) {{ case 1: sum += {first}; break; "
                    f"default: sum ^= {second}; }}",
                ]
            )
        if self.uses("arguments", 0.2):
            return f"sum += max({self.term(places)}, {self.term(places)});"
        return f"sum += {self.term(places)};"

    def body(self, places: list[Place]) -> str:
        statements = [self.statement(places) for _ in range(self.random.randint(2, 5))]
        return "".join(f"    {line}\n" for line in ["uint sum = 0;", *statements])

    def add_function(self) -> None:
        if self.uses("results", 0.4):
            place = self.place(self.globals)
            self.getters.append((self.name("get"), place.struct))
            self.lines.append(
                f"{place.struct.name} {self.getters[-1][0]}() {{ return {place.text}; }}"
            )
            return
        count = self.random.choice([0, 1, 1, 1, 2])
        places = [
            Place(self.name("p"), self.place(self.globals).struct, True) for _ in range(count)
        ]
        name = self.name("f")
        qualifier = "const " if self.uses("qualifiers") else ""
        for place in places:
            place.is_writable = not qualifier
        parameters = ", ".join(f"{qualifier}{place.struct.name} {place.text}" for place in places)
        sees_globals = not places or self.random.random() < 0.3
        body = self.body(places + (self.globals if sees_globals else []))
        self.lines.append(f"uint {name}({parameters}) {{\n{body}    return sum;\n}}")
        self.functions.append((name, [place.struct for place in places]))

    def text(self) -> str:
        self.lines.append("RWStructuredBuffer<uint> Out; struct Numbers { uint4 a, b; uint c; };")
        for kind, read in OBJECTS.items():
            self.lines.append(f"uint first_of({kind} object) {{ return object{read}; }}")
        for add in self.add_struct, self.add_global, self.add_function:
            for _ in range(self.random.randint(1, 3)):
                add()
        body = self.body(list(self.globals))
        self.lines.append(f"[numthreads(1, 1, 1)]\nvoid main() {{\n{body}    Out[0] = sum;\n}}\n")
        return "\n".join(self.lines)
