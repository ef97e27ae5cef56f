"""Direct3D's reflection interfaces, held to what DXC's library tells of the same files."""

import re
import shutil
from pathlib import Path

import pytest

from harness.tools import Program

DATA = Path(__file__).parent / "data"
# data/NAME.refl is DXC's -Fre for stages.hlsl with these arguments.
STAGES = {
    "vertex": "-T vs_6_8 -E vertex",
    "pixel": "-T ps_6_8 -E pixel",
    "early": "-T ps_6_8 -E early",
    "geometry": "-T gs_6_8 -E geometry",
    "hull": "-T hs_6_8 -E hull",
    "domain": "-T ds_6_8 -E domain",
    "mesh": "-T ms_6_8 -E mesh",
    "amplification": "-T as_6_8 -E amplification",
    "library": "-T lib_6_8 -exports early;miss",
}
STORED = [f"{name}.refl" for name in STAGES]
TYPES = {
    "shader": "-T cs_6_6",
    "native": "-T cs_6_6 -enable-16bit-types -Zpr",
    "stripped": "-T cs_6_6 -Qstrip_reflect",
    "library": "-T lib_6_6",
}


def describe_stored(describe: Program, library: Path) -> str:
    for name in STORED:
        shutil.copy(DATA / name, describe.cwd)
    return describe(library, *STORED).stdout


def describe_types(describe: Program, library: Path, compiler: Program) -> str:
    """Without the line of statistics, which follows that of a shader."""
    for name, args in TYPES.items():
        compiler(*args.split(), DATA / "types.hlsl", "-Fo", name)
    return re.sub(r"^(shader .*\n).*\n", r"\1", describe(library, *TYPES).stdout, flags=re.M)


def test_every_stage_is_described(describe: Program, ours: Path) -> None:
    assert describe_stored(describe, ours) == (DATA / "stages.txt").read_text()


def test_every_type_is_described(describe: Program, ours: Path, hlslc: Program) -> None:
    assert describe_types(describe, ours, hlslc) == (DATA / "types.txt").read_text()


@pytest.mark.usefixtures("unsanitized")
def test_dxc_gives_the_stored_descriptions(describe: Program, theirs: Path, hlslc: Program) -> None:
    assert describe_stored(describe, theirs) == (DATA / "stages.txt").read_text()
    assert describe_types(describe, theirs, hlslc) == (DATA / "types.txt").read_text()


@pytest.mark.usefixtures("unsanitized")
def test_dxcs_containers_are_described_as_by_dxc(
    describe: Program, ours: Path, theirs: Path, dxc: Program
) -> None:
    for name, args in STAGES.items():
        dxc(*args.split(), DATA / "stages.hlsl", "-Zi", "-Fo", name, "-Fd", f"{name}.pdb")
    files = [*STAGES, *(f"{name}.pdb" for name in STAGES)]
    assert describe(ours, *files).stdout == describe(theirs, *files).stdout
    assert describe_types(describe, ours, dxc) == describe_types(describe, theirs, dxc)


@pytest.mark.parametrize("name", ["pixel.refl", "library.refl", "a.pdb"])
def test_damaged_file_is_refused_or_described(
    describe: Program, ours: Path, hlslc: Program, tmp_path: Path, name: str
) -> None:
    hlslc("-T", "cs_6_6", DATA / "types.hlsl", "-Zi", "-Fd", "a.pdb")
    good = (DATA / name if name in STORED else tmp_path / name).read_bytes()
    places = [*range(0, len(good), 1 + len(good) // 500), *range(32, 56)]
    for at in places:
        (tmp_path / str(at)).write_bytes(good[:at] + bytes([good[at] ^ 0x55]) + good[at + 1 :])
    (tmp_path / "short").write_bytes(good[:100])
    output = describe(ours, "short", *map(str, places)).stdout
    assert output.startswith("== short 80070057\n")
    assert output.count("== ") == 1 + len(places)
