"""Runs a shader against the directives in its comments: see docs/internals/testing.md."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.tools import LLVM_BIN, Done, Program, container_parts, fail, validate
from harness.words import BUFFER_WORDS, run_on_words

MESSAGE = re.compile(r"^(?:(.+?):(\d+):\d+|\S+): (error|warning|note): (.*)", re.M)
# The arguments that print what each FileCheck prefix looks at.
PRINTED_BY = {
    "CHECK": ["-Fc", "-"],
    "IR": ["-emit-llvm"],
    "PP": ["-P", "-Fi", "-"],
    "JSON": ["--reflect", "-"],
}


class Shader:
    def __init__(self, path: Path) -> None:
        self.path = path
        raw = path.read_bytes()
        is_utf16 = raw[:2] in (b"\xff\xfe", b"\xfe\xff")
        self.text = raw.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")

    def directives(self, name: str) -> list[str]:
        return [line.strip() for line in re.findall(rf"^\s*// {name}:(.*)", self.text, re.M)]

    def has_checks(self, prefix: str) -> bool:
        return re.search(rf"// {prefix}(-[A-Z0-9-]+)?(\{{LITERAL\}})?:", self.text) is not None


@dataclass(frozen=True)
class Message:
    """One that was printed, or the part of one that a directive expects."""

    file: str
    line: int
    text: str

    def covers(self, expected: "Message") -> bool:
        is_there = self.file == expected.file and self.line == expected.line
        return is_there and expected.text in self.text


class ShaderRun:
    """A shader with one of its ARGS lines."""

    def __init__(self, shader: Shader, args: str, build: Path, scratch: Path) -> None:
        self.shader = shader
        self.args = [*shlex.split(args), shader.path.name]
        self.scratch = scratch
        self.hlslc = Program(build / "hlslc", shader.path.parent)
        self.runner = Program(build / "hlslc-run", scratch)
        self.container = scratch / "shader.dxil"
        self.pipeline = shader.path.with_suffix(".yaml")

    def check(self) -> None:
        if self.shader.directives("ERROR"):
            self.check_refused()
            return
        for prefix, args in PRINTED_BY.items():
            if self.shader.has_checks(prefix):
                done = self.hlslc(*self.args, *args)
                self.file_check(prefix, done.stdout)
        self.check_messages(done if self.is_only_preprocessed() else self.check_container())

    def is_run(self) -> bool:
        return bool(self.shader.directives("OUT")) or self.pipeline.exists()

    def prefixes(self) -> list[str]:
        return [prefix for prefix in [*PRINTED_BY, "YAML"] if self.shader.has_checks(prefix)]

    def is_only_preprocessed(self) -> bool:
        return self.prefixes() == ["PP"] and not self.is_run()

    def check_refused(self) -> None:
        assert not self.prefixes() and not self.is_run(), "beside ERROR, only messages are checked"
        done = self.hlslc.run(*self.args, "-Fo", self.container)
        if done.returncode == 0 or self.container.exists():
            fail(done, "left a container, but should have failed")
        self.check_messages(done)

    def compile(self, *extra_args: str) -> Done:
        done = self.hlslc(*self.args, *extra_args, "-Fo", self.container)
        if "DXIL" in container_parts(self.container.read_bytes()):
            validate(self.container)
        return done

    def check_container(self) -> Done:
        done = self.compile()
        if self.shader.has_checks("YAML"):
            self.file_check(
                "YAML", Program(LLVM_BIN / "obj2yaml", self.scratch)(self.container).stdout
            )
        if self.is_run():
            self.check_values("as given")
            self.compile("-Od")
            self.check_values("at -Od")
        return done

    def check_values(self, mode: str) -> None:
        if self.pipeline.exists():
            assert "Results:" in self.pipeline.read_text(), "the pipeline expects nothing"
            self.runner(self.pipeline, self.container)
        if self.shader.directives("OUT"):
            self.check_words(mode)

    def check_words(self, mode: str) -> None:
        out = run_on_words(self.runner, self.container, self.shader.text)
        words = " ".join(self.shader.directives("OUT")).split()
        expected = [int(word, 16 if "x" in word.lower() else 10) % 2**32 for word in words]
        assert 0 < len(expected) <= BUFFER_WORDS, f"OUT needs 1 to {BUFFER_WORDS} words"
        wrong = [
            f"compiled {mode}, word {i} is {got} ({got:#x}), expected {wanted} ({wanted:#x})"
            for i, (got, wanted) in enumerate(zip(out, expected, strict=False))
            if got != wanted
        ]
        if wrong:
            pytest.fail("\n".join(wrong), pytrace=False)

    def file_check(self, prefix: str, text: str) -> None:
        checks = self.scratch / self.shader.path.name
        checks.write_text(self.shader.text, encoding="utf-8")
        Program(LLVM_BIN / "FileCheck", self.scratch)(
            f"--check-prefix={prefix}", checks, stdin=text
        )

    def expected_message(self, directive: str) -> Message:
        """From `[file:]line text`, where line 0 stands for a message that has no place."""
        place, _, text = directive.partition(" ")
        file, _, line = place.rpartition(":")
        return Message(
            file or (self.shader.path.name if int(line) else ""), int(line), text.strip()
        )

    def check_messages(self, done: Done) -> None:
        for kind in ("error", "warning", "note"):
            directives = self.shader.directives(kind.upper())
            expected = [self.expected_message(line) for line in directives if line != "none"]
            found = [
                Message(Path(file).name, int(line or 0), text)
                for file, line, printed_kind, text in MESSAGE.findall(done.stderr)
                if printed_kind == kind
            ]
            for wanted in expected:
                if not any(message.covers(wanted) for message in found):
                    fail(done, f"printed no {kind} at line {wanted.line} with '{wanted.text}'")
            for message in found if directives and kind != "note" else []:
                if not any(message.covers(wanted) for wanted in expected):
                    fail(done, f"printed an unexpected {kind} at line {message.line}")
