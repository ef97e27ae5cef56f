"""Files in and out. Pillow and OpenEXR's tools are the other side of each image."""

import os
import random
import struct

import pytest
from PIL import Image, PngImagePlugin

from runner import exr
from runner.shaders import ERROR, MISMATCH, Project

WIDTH, HEIGHT = 37, 41
PIXELS = WIDTH * HEIGHT


@pytest.fixture
def idle(project: Project) -> Project:
    """Its a.dxil does nothing."""
    project.kernel("", "")
    return project


def pipeline(buffer: str, rule: str = "") -> str:
    results = f"Results: [{{Actual: T, {rule}}}]" if rule else ""
    return f"Shader: a.dxil\nBuffers: [{{Name: T, {buffer}}}]\n{results}"


def noise(mode: str) -> Image.Image:
    rgba = Image.frombytes("RGBA", (WIDTH, HEIGHT), random.Random(1).randbytes(4 * PIXELS))
    return rgba.quantize() if mode == "P" else rgba.convert(mode)


def float_channels(names: list[str]) -> exr.Channels:
    """Halves hold them exactly."""
    return {name: [(i % 500 - 99 * k) / 4 for i in range(PIXELS)] for k, name in enumerate(names)}


@pytest.mark.parametrize("mode", ["RGBA", "RGB", "L", "LA", "P", "1"])
def test_a_png_is_loaded_as_rgba_whatever_its_gamma(idle: Project, mode: str) -> None:
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100000))
    noise(mode).save(idle.folder / "in.PNG", pnginfo=chunks)
    idle.data(pipeline("File: in.PNG, Save: out.bin"))
    with Image.open(idle.folder / "in.PNG") as image:
        assert (idle.folder / "out.bin").read_bytes() == image.convert("RGBA").tobytes()


@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("R8G8B8A8_UNORM", "RGBA"),
        ("R8G8B8A8_UINT", "RGBA"),
        ("B8G8R8A8_UNORM_SRGB", "RGBA"),
        ("B8G8R8X8_UNORM", "RGB"),
        ("R8_UNORM", "L"),
        ("R16G16B16A16_UNORM", "RGBA"),
        ("Float32, Channels: 3", "RGB"),
    ],
)
def test_a_png_comes_back_as_it_was(idle: Project, name: str, mode: str) -> None:
    noise(mode).save(idle.folder / "in.png")
    idle.data(pipeline(f"Format: {name}, File: in.png, Save: out.png", "Reference: in.png"))
    with Image.open(idle.folder / "out.png") as image:
        assert (image.mode, image.tobytes()) == (mode, noise(mode).tobytes())


def test_a_png_may_have_16_bits(idle: Project) -> None:
    Image.frombytes("I;16", (2, 1), struct.pack("<2H", 0x1234, 0xFFFF)).save(idle.folder / "in.png")
    assert idle.data(pipeline("Format: R16_UINT, File: in.png"))["T"] == [0x1234, 0xFFFF]
    idle.data(pipeline("Format: Float32, Size: [3], Data: [0.25, -1, 2], Save: out.png"))
    with Image.open(idle.folder / "out.png") as image:
        assert list(image.getdata()) == [0x4000, 0, 0xFFFF]


def test_a_png_holds_the_codes_of_srgb_and_exr_the_light(idle: Project) -> None:
    Image.new("RGB", (1, 1), (128, 0, 255)).save(idle.folder / "in.png")
    data = idle.data(pipeline("Format: R8G8B8A8_UNORM_SRGB, File: in.png, Save: out.exr"))
    assert data["T"] == pytest.approx([0.2158605, 0, 1, 1], abs=1e-6)
    assert exr.read(idle.folder / "out.exr", 1)["R"] == pytest.approx([0.2158605])


def test_slices_lie_one_below_the_other(idle: Project) -> None:
    Image.frombytes("L", (2, 4), bytes(range(8))).save(idle.folder / "in.png")
    text = pipeline("Format: R8_UINT, Size: [2, 2], Layers: 2, MipLevels: 2, File: in.png")
    assert idle.data(text)["T"] == [*range(8), 0, 0]


@pytest.mark.parametrize("compression", ["", "rle", "zip", "piz", "pxr24"])
@pytest.mark.parametrize("codes", ["e", "f", "ef"])
@pytest.mark.parametrize("names", ["R G B", "R G B A", "R G B Z", "R G B A light.R", "Y A", "Z"])
def test_an_exr_is_loaded(idle: Project, names: str, codes: str, compression: str) -> None:
    channels = float_channels(names.split())
    exr.write(idle.folder / "lines.exr", WIDTH, channels, codes, origin=-5)
    if compression:
        exr.make_tiled(idle.folder / "lines.exr", idle.folder / "tiles.exr", compression, 16)
    name = "tiles" if compression else "lines"
    idle.data(pipeline(f"Format: R32G32B32A32_FLOAT, File: {name}.exr, Save: out.bin"))
    values = struct.unpack(f"<{4 * PIXELS}f", (idle.folder / "out.bin").read_bytes())
    expected = [channels.get(letter, channels[names[0]]) for letter in "RGB"]
    assert [list(values[i::4]) for i in range(4)] == [*expected, channels.get("A", [1] * PIXELS)]


@pytest.mark.parametrize(
    ("name", "names"),
    [("R16G16B16A16_FLOAT", "RGBA"), ("R32G32B32_FLOAT", "RGB"), ("R16_FLOAT", "Y")],
)
def test_an_exr_comes_back_as_it_was(idle: Project, name: str, names: str) -> None:
    exr.write(idle.folder / "in.exr", WIDTH, float_channels(list(names)))
    idle.data(pipeline(f"Format: {name}, File: in.exr, Save: out.exr"))
    assert exr.read(idle.folder / "out.exr", PIXELS) == float_channels(list(names))
    idle.data(pipeline(f"Format: {name}, File: in.exr", "Reference: out.exr"))


def test_an_exr_holds_unsigned_integers(idle: Project) -> None:
    idle.data(pipeline("Format: R32G32_UINT, Size: [1], Data: [0xffffffff, 7], Save: out.exr"))
    assert exr.read(idle.folder / "out.exr", 1) == {"R": [0xFFFFFFFF], "G": [7], "B": [0]}
    assert idle.data(pipeline("File: out.exr"))["T"] == [0xFFFFFFFF, 7, 0, 1]


@pytest.mark.parametrize("compression", ["rle", "zip", "piz", "pxr24"])
def test_an_exr_of_noise_is_stored_as_it_is(idle: Project, compression: str) -> None:
    words = random.Random(1).randbytes(4 * PIXELS)
    (idle.folder / "in.bin").write_bytes(words)
    idle.data(pipeline(f"Format: R32_UINT, Size: [{WIDTH}, {HEIGHT}], File: in.bin, Save: out.exr"))
    assert exr.read(idle.folder / "out.exr", PIXELS) == {
        "Y": [*struct.unpack(f"<{PIXELS}I", words)]
    }
    exr.make_tiled(idle.folder / "out.exr", idle.folder / "tiles.exr", compression, 16)
    for name in "out", "tiles":
        idle.data(pipeline(f"Format: R32_UINT, File: {name}.exr", "Reference: in.bin"))


def test_a_mismatch_is_drawn(idle: Project) -> None:
    Image.frombytes("L", (2, 2), bytes([255, 1, 4, 8])).save(idle.folder / "ref.png")
    buffer = "Format: R8_UNORM, Size: [2, 2], Data: [1, 0, 0, 0]"
    text = pipeline(buffer, "Result: ../x, Reference: ref.png, Tolerance: %d/255")
    idle.data(text % 8, "--output", "out")
    assert not (idle.folder / "out").exists()
    messages = idle.messages(MISMATCH, text % 1, "--output", "out")
    assert "T[0, 1].r is 0 (0x0), expected 0.0156863 (0x4)" in messages
    assert "the difference is drawn in out/p----x-difference.png" in messages
    with Image.open(idle.folder / "out/p----x-difference.png") as image:
        assert list(image.getdata()) == [(96, 96, 96), (0, 0, 0), (255, 127, 0), (255, 255, 0)]


@pytest.mark.parametrize("kind", ["png", "exr", "bin"])
def test_a_missing_reference_can_be_made_from_the_result(idle: Project, kind: str) -> None:
    buffer = "Format: R10G10B10A2_UNORM, Size: [9, 9], FillStep: 0.01"
    text = pipeline(buffer, f"Reference: ref.{kind}")
    assert f"if it is right, copy that to ref.{kind}" in idle.messages(ERROR, text)
    (idle.folder / f"p-T-actual.{kind}").rename(idle.folder / f"ref.{kind}")
    idle.data(text)


def test_inputs_lie_beside_the_pipeline_and_outputs_do_not(idle: Project) -> None:
    (idle.folder / "source").mkdir()
    (idle.folder / "source/t.bin").write_bytes(b"1234")
    (idle.folder / "source/p.yaml").write_text(pipeline("Format: UInt16, File: t.bin, Save: t.bin"))
    idle.runner("source/p.yaml", "a.dxil")
    assert (idle.folder / "t.bin").read_bytes() == b"1234"


@pytest.mark.parametrize(
    ("buffer", "rule", "use"),
    [
        ("File: in.bin, Save: in.bin", "", "an input"),
        ("File: in.bin, Save: ./new/../in.bin", "", "an input"),
        ("File: in.bin, Save: linked.bin", "", "an input"),
        ("Size: 1, Save: absent.bin", "Reference: absent.bin", "an input"),
        ("Size: 1", "Reference: p-T-actual.bin", "an input"),
        ("Size: 1, Save: p.yaml", "", "the pipeline"),
        ("Size: 1, Save: a.dxil", "", "a container"),
        ("Size: 1, Save: x}, {Name: U, Format: Int32, Size: 1, Save: x", "", "another output"),
    ],
)
def test_no_output_replaces_another_file(idle: Project, buffer: str, rule: str, use: str) -> None:
    (idle.folder / "in.bin").write_bytes(b"1234")
    os.link(idle.folder / "in.bin", idle.folder / "linked.bin")
    assert f"would replace {use}" in idle.messages(
        ERROR, pipeline(f"Format: Int32, {buffer}", rule)
    )


@pytest.mark.parametrize(
    ("buffer", "message"),
    [
        ("File: none.png", ":2:27: error: cannot read 'none.png'"),
        ("File: text.png", "not a usable PNG image"),
        ("File: text.exr", "not a usable OpenEXR image"),
        ("File: a.JPG", "an image must be a .png or an .exr"),
        ("Format: UInt32, Size: [1], Save: a.dds", "an image must be a .png or an .exr"),
        ("File: dwa.exr", "compressed with DWA"),
        ("File: b44.exr", "compressed with B44, but has channels of 32 bits"),
        ("File: layers.exr", "none of the channels R, G, B and Y"),
        ("File: text.bin", "'Format' is missing"),
        ("File: text.bin, Format: UInt64", "its 12 bytes are no whole number of the items"),
        ("File: text.bin, Format: UInt32, Size: 2", "found 12 bytes, but 'T' has 8"),
        ("File: in.png, Size: [8, 8]", "has 37 by 41 pixels, but 'T' needs 8 by 8"),
        ("File: in.png, Size: 8", "the Size of an image is a list"),
        ("File: in.png, Format: Float64", "up to 4 channels of up to 32 bits"),
        ("Format: UInt32, Size: 4, Save: out.png", "to be an image, 'T' needs a Size"),
        ("Format: UInt32, Size: 4, Save: text.bin/out", "cannot write 'text.bin/out'"),
    ],
)
def test_a_bad_file_is_an_error(idle: Project, buffer: str, message: str) -> None:
    for kind in "png", "exr", "bin":
        (idle.folder / f"text.{kind}").write_bytes(b"twelve bytes")
    noise("RGB").save(idle.folder / "in.png")
    exr.write(idle.folder / "layers.exr", 1, {"a.R": [0], "a.G": [0]})
    for name, compression in ("dwa", "dwaa"), ("b44", "b44"):
        exr.make_tiled(idle.folder / "layers.exr", idle.folder / f"{name}.exr", compression, 16)
    assert message in idle.messages(ERROR, pipeline(buffer))


@pytest.mark.parametrize("kind", ["png", "exr"])
def test_an_image_that_is_cut_short_is_an_error(idle: Project, kind: str) -> None:
    idle.data(pipeline(f"Format: R16G16_UNORM, Size: [20, 20], FillStep: 0.001, Save: in.{kind}"))
    whole = (idle.folder / f"in.{kind}").read_bytes()
    for size in *range(0, len(whole), len(whole) // 20), len(whole) - 1:
        (idle.folder / f"cut.{kind}").write_bytes(whole[:size])
        assert "is not a usable" in idle.messages(ERROR, pipeline(f"File: cut.{kind}"))
