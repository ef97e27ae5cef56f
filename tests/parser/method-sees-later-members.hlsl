// A method's body sees the types, templates and fields that are declared after it.
// ARGS: -T cs_6_0
// OUT: 4294967295 6 4
RWStructuredBuffer<uint> Out : register(u0);
struct Size { uint unused; };
struct Shape {
    uint negated() { return (Word) - 1; }
    uint tripled() { return times<3>(2); }
    uint smaller() { return (Size) - 1; }

    typedef uint Word;
    template <uint N> uint times(uint x) { return N * x; }
    uint Size;
};

[numthreads(1, 1, 1)]
void main() {
    Shape shape = {5};
    Out[0] = shape.negated();
    Out[1] = shape.tripled();
    Out[2] = shape.smaller();
}
