// Each item of the array would have the field's semantic.
// ARGS: -T vs_6_0
// ERROR: 5 the semantic 'WEIGHT0' is used twice
struct Bone {
  float weight : WEIGHT;
};

void main(Bone bones[2]) {}
