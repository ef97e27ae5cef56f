// A signature holds numbers of at most 32 bits, in vectors of at most four.
// ARGS: -T vs_6_9
// ERROR: 9 an input of a vertex shader cannot have the type 'double'
// ERROR: 10 an input of a vertex shader cannot have the type 'Texture2D
// ERROR: 11 an input of a vertex shader cannot have the type 'vector<float, 5>'
// ERROR: 12 'SV_ViewID' cannot be an array of the type 'uint'
// ERROR: 13 the entry's input 'huge' is too large for a signature
// ERROR: 14 an output of a vertex shader cannot have the type 'uint64_t'
void main(double wide : A,
          Texture2D image : B,
          vector<float, 5> long_vector : C,
          uint views[2] : SV_ViewID,
          float4 huge[100000] : D,
          out uint64_t count : E) {
  count = 0;
}
