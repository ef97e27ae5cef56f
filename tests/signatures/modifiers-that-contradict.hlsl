// A value is interpolated or it is not, whether or not an entry uses its struct.
// ARGS: -T vs_6_0
// ERROR: 6 'centroid' is not a valid modifier for a 'nointerpolation' value
// ERROR: 9 'sample' is not a valid modifier for a 'uniform' value
struct Unused {
  centroid nointerpolation float value;
};

void main(uniform sample float scale : SCALE) {}
