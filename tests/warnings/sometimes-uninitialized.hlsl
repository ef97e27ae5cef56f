// A branch is reported if every path from it reads a variable that it has not written.
// ARGS: -T cs_6_0 -Wsometimes-uninitialized
// WARNING: 11 'first' is read before it is written whenever this condition is false
// WARNING: 16 whenever this condition is true
RWStructuredBuffer<uint> Out : register(u0);
uint a, b;

[numthreads(1, 1, 1)]
void main() {
    uint first, second, both, guarded, left, rewritten;
    if (a)
        first = 1;
    Out[0] = first;
    if (a)
        second = 1;
    else if (b)
        Out[1] = 0;
    else
        second = 2;
    second += 1;
    if (a) both = 1; else both = 2;
    if (a) guarded = 1;
    if (a) Out[2] = guarded;
    if (a) rewritten = 1;
    rewritten = 2;
    if (b) left = 1; else return;
    Out[3] = both + left + rewritten + second;
}
