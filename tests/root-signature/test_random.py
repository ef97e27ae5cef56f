"""Random root signatures, against DXC and against their own text."""

import json
import os
import random

from harness.random_signatures import Generator
from harness.tools import Program

SEEDS = range(int(os.environ.get("ROOT_SIGNATURE_SEEDS", "1000")))


def compile_signature(compiler: Program, version: str, text: str) -> bytes | None:
    """The container, or None if the signature is refused."""
    (compiler.cwd / "signature.hlsl").write_text(f'#define RS "{text}"\n')
    done = compiler.run("-T", version, "-E", "RS", "signature.hlsl", "-Fo", "signature.bin")
    if done.returncode != 0:
        assert "signature.hlsl:1:" in done.stderr
        return None
    return (compiler.cwd / "signature.bin").read_bytes()


def test_verdict_and_bytes_are_those_of_dxc(hlslc: Program, dxc: Program) -> None:
    refused = 0
    for seed in SEEDS:
        generator = Generator(seed)
        version, text = generator.version, generator.signature()
        ours = compile_signature(hlslc, version, text)
        assert ours == compile_signature(dxc, version, text), f"seed {seed}, {version}: {text}"
        refused += ours is None
    print(f"{len(SEEDS)} signatures agree with DXC; {refused} of them are refused")
    assert 0.3 < refused / len(SEEDS) < 0.5


def test_printed_text_compiles_to_the_same_bytes(hlslc: Program) -> None:
    checked = 0
    for seed in SEEDS[::3]:
        generator = Generator(seed)
        container = compile_signature(hlslc, generator.version, generator.signature())
        if container:
            facts = json.loads(hlslc("-dumpbin", "signature.bin", "--reflect", "-").stdout)
            text = facts["rootSignature"]
            assert compile_signature(hlslc, generator.version, text) == container, text
            checked += 1
    assert checked > len(SEEDS) / 10


# A declaration's type, its register's letter, and a use of `r`.
RESOURCES = [
    ("Buffer<uint>", "t", "r[0]"),
    ("ByteAddressBuffer", "t", "r.Load(0)"),
    ("StructuredBuffer<uint>", "t", "r[0]"),
    ("TextureBuffer<S>", "t", "r.x"),
    ("ConstantBuffer<S>", "b", "r.x"),
    ("RWTexture1D<uint>", "u", "r[0]"),
    ("RWStructuredBuffer<uint>", "u", "r[0]"),
    ("RWStructuredBuffer<uint>", "u", "r.IncrementCounter()"),
    ("SamplerState", "s", "T.SampleLevel(r, 0, 0)"),
]


def shader_and_binding(seed: int) -> str:
    """One resource, and a binding that is about where it is."""
    choice = random.Random(seed).choice
    kind, letter, use = choice(RESOURCES)
    name = {"t": "SRV", "u": "UAV", "b": "CBV", "s": "Sampler"}[letter]
    place = f"{letter}{choice([1, 2, 2, 2, 3])}, space={choice([0, 0, 0, 0, 1])}"
    visibility = "visibility=SHADER_VISIBILITY_" + choice(["ALL"] * 6 + ["PIXEL"])
    count = choice(["1", "2", "3", "unbounded"])
    table = f"DescriptorTable({name}({place}, numDescriptors={count}), {visibility})"
    alone = f"{'StaticSampler' if letter == 's' else name}({place}, {visibility})"
    constants = f"RootConstants(num32BitConstants=0, {place})" if letter == "b" else table
    length = choice(["", "", "[2]", "[]"])
    return f"""
struct S {{ uint x; }};
RWByteAddressBuffer Out : register(u0, space9);
Texture1D<float> T : register(t0, space9);
{kind} resource{length} : register({letter}2);
#define r resource{"[1]" if length else ""}
[RootSignature("UAV(u0, space=9), DescriptorTable(SRV(t0, space=9)),"
               "{choice([table, alone, constants])}")]
[numthreads(1, 1, 1)] void main() {{ Out.Store(0, (uint){use}); }}
"""


def test_coverage_verdict_is_that_of_dxc(hlslc: Program, dxc: Program) -> None:
    verdicts = set()
    for seed in SEEDS[::5]:
        source = shader_and_binding(seed)
        (hlslc.cwd / "a.hlsl").write_text(source)
        ours, theirs = (tool.run("-T", "cs_6_0", "a.hlsl", "-Fo", "out") for tool in (hlslc, dxc))
        assert bool(ours.returncode) == bool(theirs.returncode), (
            source + ours.stderr + theirs.stderr
        )
        verdicts.add(bool(ours.returncode))
    assert verdicts == {True, False}
