"""The dx.op calls of a listing, in a form that is the same from hlslc and from DXC."""

import re

# The rows of the cbuffer in data/operation.hlsl.
INPUTS = "fghiuv"
CLASSES = ["srv", "uav", "cbuffer", "sampler"]
CALL = re.compile(r"call (?:fast )?(.+?) (@\"?dx\.op\..+?)\((.*)\)")


class Listing:
    def __init__(self, text: str) -> None:
        functions = re.sub(r" *;.*", "", text).replace("poison", "undef").split("\ndefine ")
        # Each function counts its values from 0.
        self.text = "\n".join(re.sub(r"%(?=\d)", f"%{i}.", f) for i, f in enumerate(functions))
        self.definitions = dict(re.findall(r"^ +(%\S+) = (.*)", self.text, re.M))

    def calls(self, classes: str = "") -> set[str]:
        """Those of the classes that match, as `float @dx.op.unary.f32(i32 16, float f.x) ...`."""
        return {
            f"{self.type(result)} {callee}({self.arguments(arguments)}) {self.attributes(callee)}"
            for result, callee, arguments in CALL.findall(self.text)
            if re.search(classes, callee)
        }

    def memory_accesses(self) -> set[str]:
        """Of scalars, with their ordering and alignment; and the arrays that they reach."""
        accesses = r"\b(?:(?:load|store) [if]\w+|alloca |atomicrmw|cmpxchg)[^!@\n]*align \d+"
        found = re.findall(accesses, self.text) + re.findall(
            r"^@.* = (.*addrspace.*)", self.text, re.M
        )
        return {re.sub(r"%[\w.]+", "_", access) for access in found}

    def type(self, name: str) -> str:
        """A struct of results is followed by its fields."""
        fields = re.search(rf"^{re.escape(name)} = type (.*)", self.text, re.M)
        return f"{name} {fields[1]}" if fields and name != "%dx.types.Handle" else name

    def attributes(self, callee: str) -> str:
        """As LLVM 3.7 spells them."""
        (group,) = re.findall(rf"^declare .* {re.escape(callee)}\(.* (#\d+)$", self.text, re.M)
        (words,) = re.findall(rf"^attributes {group} = {{ (.*) }}", self.text, re.M)
        return str(words).replace("memory(none)", "readnone").replace("memory(read)", "readonly")

    def arguments(self, text: str) -> str:
        named = re.sub(r"(?<= )%[\w.]+(?=,|$)", lambda value: self.origin(value[0]), text)
        return named.replace("%dx.types.Handle ", "")

    def origin(self, value: str) -> str:
        """The name of an input, the class of a handle, or else `_`."""
        definition = self.definitions.get(value, "")
        if part := re.match(r"extractvalue %dx.types.CBufRet\S+ (\S+), (\d)", definition):
            (row,) = re.findall(r"i32 (\d+)\)", self.definitions[part[1]])
            return f"{INPUTS[int(row)]}.{'xyzw'[int(part[2])]}"
        if inner := re.search(r"annotateHandle\(i32 \d+, \S+ (\S+),", definition):
            return self.origin(inner[1])
        if re.search(r"@dx.op.createHandle(FromBinding)?\(", definition):
            number = re.search(r"i8 (\d)", definition)
            return CLASSES[int(number[1]) if number else 0]
        return "_"
