"""Makes the text of shaders that are too large to keep as files."""


def shader(declarations: str = "", body: str = "") -> str:
    return (
        "RWStructuredBuffer<uint> Out;\n"
        f"{declarations}\n"
        f"[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {{ {body} }}\n"
    )
