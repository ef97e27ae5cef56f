// A name that two used namespaces give different meanings is an error where it is used.
// ARGS: -T cs_6_0
// NOTE: 6 or this
// NOTE: 7 it may mean this
// ERROR: 12 the name 'depth' is ambiguous
namespace near { static const int depth = 1, width = 0; }
namespace far { static const int depth = 2; }
using namespace near;
using namespace far;
using near::width;

int f() { return width + depth; }

[numthreads(1, 1, 1)]
void main() {}
