// Assigning to a global resource is an error only in code that is used.
// ARGS: -T cs_6_0
// ERROR: 9 cannot modify 'first'
RWByteAddressBuffer first, second;
void unused() { first = second; }

[numthreads(1, 1, 1)]
void main() {
  first = second;
}
