// -rootsig-define wins over the attribute, and its macro need not be a string.
// ARGS: -T cs_6_0 -rootsig-define RS
// JSON: "rootSignature": "UAV(u0), CBV(b7)"
#define SLOT b7
#define RS UAV(u0), CBV(SLOT)
RWByteAddressBuffer Out : register(u0);

[RootSignature("SRV(t0)")]
[numthreads(1, 1, 1)]
void main() {
    Out.Store(0, 1);
}
