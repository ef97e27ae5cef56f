// A template and a type do not stand for each other as arguments.
// ARGS: -T cs_6_0
// ERROR: 7 is a type, but must be a template
// ERROR: 8 is a template, but must be a type
template <class T> struct One { T a; };
template <template <class> class Box> struct Holder { Box<uint> box; };
static Holder<uint> first;
static One<One> second;

[numthreads(1, 1, 1)]
void main(uint id : SV_GroupIndex) {
}
