#!/usr/bin/env python3
"""Runs one libFuzzer target, seeded from the tests. Its corpus and findings stay in the build."""

import argparse
import hashlib
import re
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LARGEST_INPUT = 4096


def test_files(pattern: str) -> Iterator[bytes]:
    return (path.read_bytes() for path in sorted((ROOT / "tests").rglob(pattern)))


def shaders(_build: Path) -> Iterator[bytes]:
    """Without the comments that do not choose options, which would soak up the mutations."""
    return (re.sub(rb"(?m)^\s*//(?! ARGS).*\n", b"", text) for text in test_files("*.hlsl"))


def root_signatures(_build: Path) -> Iterator[bytes]:
    for text in test_files("*.hlsl"):
        if re.search(rb"RootSignature|rootsig", text):
            yield b"".join(re.findall(rb'"(.*?)"', re.sub(rb"//.*", b"", text)))


def command_lines(_build: Path) -> Iterator[bytes]:
    for text in test_files("*.hlsl"):
        for line in re.findall(r"// ARGS:(.*)", text.decode(errors="replace")):
            yield "\n".join([*shlex.split(line), "shader.hlsl"]).encode()


def pipelines(_build: Path) -> Iterator[bytes]:
    return test_files("*.yaml")


def containers(build: Path) -> Iterator[bytes]:
    yield (build / "tests/fuzz/copy.dxil").read_bytes()
    for area in "binding", "container", "reflection", "root-signature":
        for path in sorted((ROOT / "tests" / area).glob("*.hlsl")):
            for line in re.findall(r"// ARGS:(.*)", path.read_text(errors="replace")):
                command = [str(build / "hlslc"), *shlex.split(line), str(path), "-Fo", "-"]
                yield subprocess.run(command, capture_output=True, cwd=build).stdout


def images(build: Path) -> Iterator[bytes]:
    """Those that hlslc-run saves."""
    folder = build / "fuzzing/image"
    for name in "R8_UNORM", "R16G16B16A16_FLOAT", "R32G32_UINT":
        for file in "seed.png", "seed.exr":
            text = f"""Groups: 0\nBuffers:
                - {{Name: T, Format: {name}, Size: [4, 20], FillStep: 1, Save: {file}}}"""
            (folder / "seed.yaml").write_text(text)
            files = ["seed.yaml", str(build / "tests/fuzz/copy.dxil")]
            subprocess.run([str(build / "hlslc-run"), "--quiet", *files], cwd=folder, check=True)
            yield (folder / file).read_bytes()


# Each target's seeds, and the files whose quoted words make its dictionary.
TARGETS: dict[str, tuple[Callable[[Path], Iterator[bytes]], list[str]]] = {
    "preprocessor": (shaders, ["lexer/*"]),
    "shader": (
        shaders,
        [
            "parser/*.def",
            "parser/*.re",
            "model/*.def",
            "sema/*/*.def",
            "rootsig/*.def",
            "lexer/*.def",
        ],
    ),
    "root_signature": (root_signatures, ["rootsig/*"]),
    "options": (command_lines, ["driver/options.def", "driver/settle.c"]),
    "pipeline": (pipelines, ["runner/pipeline/*"]),
    "image": (images, ["runner/images/*"]),
    "reflection": (containers, ["container/container.c"]),
    "container": (containers, ["container/container.c"]),
}


def dictionary(patterns: list[str]) -> str:
    texts = (path.read_text() for pattern in patterns for path in ROOT.glob(pattern))
    words = {word for text in texts for word in re.findall(r'"[-+*/<>=!&|:#\w]{2,40}"', text)}
    return "\n".join(sorted(words))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("seconds", type=int)
    options, libfuzzer_flags = parser.parse_known_args()

    build = options.build.resolve()
    work = build / "fuzzing" / options.target
    corpus = work / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    seeds, word_files = TARGETS[options.target]
    for seed in seeds(build):
        (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    (work / "words").write_text(dictionary(word_files))

    command = [
        str(build / "tests/fuzz" / f"fuzz-{options.target}"),
        f"-max_total_time={options.seconds}",
        f"-max_len={LARGEST_INPUT}",
        "-timeout=60",
        "-mutate_depth=2",
        "-dict=words",
        "-print_final_stats=1",
        *libfuzzer_flags,
        "corpus",
    ]
    return subprocess.call(command, cwd=work)


if __name__ == "__main__":
    sys.exit(main())
