// A pragma turns on a warning that the command line leaves off.
// ARGS: -T cs_6_0
// WARNING: 8 'after' is not used
[numthreads(1, 1, 1)]
void main() {
    float before = 1;
#pragma dxc diagnostic warning "-Wunused-variable"
    float after = 1;
}
