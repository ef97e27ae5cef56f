// Resources, groupshared references and arrays of bool matrices cannot cross between libraries.
// ARGS: -T lib_6_3 -HV 202x
// ERROR: 7 must not contain a resource
// ERROR: 8 groupshared parameter
// ERROR: 9 matrix of bools
struct Holder { Buffer<float> buffer; };
export float held(Holder holder) { return holder.buffer[0]; }
export void reference(groupshared float x) { x = 1; }
export bool truth(bool2x2 pair[2]) { return pair[0][0][0]; }
