// A variable hides a type of the same name until its scope ends.
// ARGS: -T cs_6_0
// OUT: 5 4294967295 7 12 3
RWStructuredBuffer<uint> Out : register(u0);
struct Light { int power; };
typedef int Count;

int brightness(Light Light) { return Light.power; }

[numthreads(1, 1, 1)]
void main() {
    {
        int Count = 6;
        Out[0] = (Count) - 1;
    }
    Out[1] = (Count) - 1;
    Light lamp = {7};
    Out[2] = brightness(lamp);
    uint2 vector = uint2(3, 4), matrix = vector.yx;
    Out[3] = vector.x * matrix.x;
    for (int Light = 3; Light < 4; Light++)
        Out[4] = Light;
    Light after = lamp;
}
