"""Random root signatures, against DXC and against their own text."""

import json
import os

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
