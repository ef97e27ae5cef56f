// An entry of another stage is refused, also one that only its attributes make an entry.
// ARGS: -T lib_6_3
// ERROR: 5 'spawn' is a raygeneration shader, and only compute, vertex and pixel shaders
// ERROR: 7 'expand' is a geometry shader, and only compute, vertex and pixel shaders
[shader("raygeneration")]
void spawn() {}
[maxvertexcount(3)]
void expand() {}
