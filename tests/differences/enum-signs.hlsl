// Where DXC gives an enum the other sign, that is warned of.
// ARGS: -T cs_6_2 -WX
// OUT: 1 1 1 1 1 1
// WARNING: 13 as negative beside an int
// WARNING: 16 as a large unsigned one
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
enum Flags { LOW = 1, HIGH = 0x80000000 };
enum Small { ONE = 1, TWO = 2 };

[numthreads(1, 1, 1)]
void main() {
    Out[0] = HIGH > 0;
    Out[1] = HIGH > 0u;
    Out[2] = LOW > 0;
    Out[3] = (float)(ONE - TWO) < 0;
    Out[4] = (float)(TWO - ONE);
    Out[5] = (float)(int)(ONE - TWO) < 0;
}
