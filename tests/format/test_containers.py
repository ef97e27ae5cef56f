"""Parts, metadata and digests are those that DXC has written, and every number has such a pin."""

import re
from pathlib import Path

import pytest

from format.facts import describe
from format.operations import DATA, read_rows
from harness.shader_test import Shader
from harness.tools import ROOT, Program

RUNS = [
    (path, args) for path in sorted(DATA.glob("*.hlsl")) for args in Shader(path).directives("ARGS")
]

# Of root signatures with 0 to 15 samplers. Their sizes end at each word of MD5's last block, whose
# padding has one form for up to 55 bytes, and another for more.
DIGESTS = """
    cb82187939dbc18393dc7e325b086331 870a8ed13b84718b14b170bd3fb3fe9a
    3b0edbda30b0eb348c3788c7551ba095 ebc5e745bc9704ac7bddad5e31fec06b
    6ff3598b8b93d38e1e1a4d4643f07089 de6f3c5fe62650c67c6edda62c0ed664
    3f81e030e7d674c56c1cef65103b7034 00550bb58cb3a2ed3d90568eb823b2e1
    4ccadb769f26922ed55a6070ae4c6f8c 6bbff5b6a8e8e012a666d7957c7aa875
    e444eaf6e581fc2575d081a94672d885 0c05b77ca1b1bad54dc4f2459e662ad7
    2ca2e1e03036a14bca3fc38e06aeab64 a53c84687f666a84551c667a4db5a622
    dd249f613a78709b53dc49291b78b5b3 4d8ddf974c5bd35a2a4096854a75dcc3
""".split()

# Sizes, names for "none", and names that only keep a place in their list.
UNWRITTEN = {"PART_NAME_SIZE", "DIGEST_SIZE", "CLASS_NONE", "KIND_NONE", "COMPONENT_INVALID"}
UNWRITTEN |= {"NO_BIT", "FENCE_GROUP_UAV", "ORIENTATION_DEFAULT", "SIGNATURE_COMPONENTS"}
# Names of ours, whose numbers reach no container.
PRIVATE_PREFIXES = ("POINT_", "ROLE_", "TAKES_")


@pytest.mark.parametrize(("path", "args"), RUNS, ids=[f"{path.stem} {args}" for path, args in RUNS])
def test_container_has_the_pinned_facts(
    compiler: Program, hlslc: Program, path: Path, args: str
) -> None:
    validator = [] if "-validator-version" in args else ["-validator-version", "1.9"]
    compiler(*args.split(), *validator, path, "-Fo", "a.dxil")
    found = f"== {args}\n{describe(compiler, hlslc, 'a.dxil')}"
    kept = hlslc.cwd / "found.facts"
    kept.write_text(found)
    sections = path.with_suffix(".facts").read_text().split("\n\n")
    pinned = [text.strip() for text in sections if text.startswith(f"== {args}\n")]
    assert found.splitlines() == "".join(pinned).splitlines(), f"see {kept}"


@pytest.mark.parametrize("samplers", range(16))
def test_digest_is_the_pinned_one(compiler: Program, samplers: int) -> None:
    clauses = ["RootFlags(0)", *(f"StaticSampler(s{i})" for i in range(samplers))]
    (compiler.cwd / "a.hlsl").write_text(f'#define RS "{", ".join(clauses)}"\n')
    compiler("-T", "rootsig_1_1", "-E", "RS", "a.hlsl", "-Fo", "a.bin")
    container = (compiler.cwd / "a.bin").read_bytes()
    assert len(container) == 68 + 52 * samplers
    assert container[4:20].hex() == DIGESTS[samplers]


@pytest.mark.parametrize(
    ("version", "digest"),
    [("1_0", "ade3ed576a6f21ecf707bd88588adf2c"), ("1_1", "6f00b866588bacf75a562e1b2ab42d48")],
)
def test_root_signature_has_the_pinned_digest(compiler: Program, version: str, digest: str) -> None:
    compiler(
        "-T", f"rootsig_{version}", "-E", f"RS_{version}", DATA / "signatures.hlsli", "-Fo", "a.bin"
    )
    assert (compiler.cwd / "a.bin").read_bytes()[4:20].hex() == digest


def names_in_tables() -> set[str]:
    names = set()
    for header in (ROOT / "dxil").glob("*.h"):
        if header.name != "ops.h":  # whose numbers are those of ops.def
            text = re.sub(r"/\*.*?\*/", "", header.read_text(), flags=re.S)
            for body in re.findall(r"\benum \w* ?{(.*?)}", text, re.S):
                names.update(re.findall(r"(?:^|,)\s*(\w+)", body))
    names = {name for name in names if not name.startswith(PRIVATE_PREFIXES)}
    names.update("DX_" + name for name in first_column("dxil/ops.def"))
    return names | {"FLAG_" + name for name in first_column("dxil/flags.def")}


def first_column(table: str) -> set[str]:
    return set(re.findall(r"^[A-Z_]+\((\w+),", (ROOT / table).read_text(), re.M))


def test_every_number_of_the_format_is_pinned() -> None:
    """A test that fails when a name's number is wrong says so in a line of PINS."""
    rows = read_rows("operations.txt") + read_rows("unused-operations.txt")
    pinned = {name for row in rows for name in row.pins}
    for path in (ROOT / "tests").rglob("*"):
        if path.suffix in (".hlsl", ".py"):
            for line in re.findall(rb"^ *(?://|#) PINS:(.*)", path.read_bytes(), re.M):
                pinned.update(line.decode().split())
    assert names_in_tables() - UNWRITTEN == pinned


def test_every_class_has_an_operation() -> None:
    operations = (ROOT / "dxil/ops.def").read_text()
    assert first_column("dxil/classes.def") == set(re.findall(r", +\d+, +(\w+),", operations))
