// `>>` closes two lists of template arguments where two are open, and shifts anywhere else.
// ARGS: -T cs_6_0 -HV 202x
// OUT: 2 4
RWStructuredBuffer<uint> Out : register(u0);
template <typename T> struct Box { T inside; };

[numthreads(1, 1, 1)]
void main() {
    Box<Box<vector<uint, 2>>> boxes = {1, 2};
    Out[0] = boxes.inside.inside.y;
    Out[1] = 16 >> boxes.inside.inside.y;
}
