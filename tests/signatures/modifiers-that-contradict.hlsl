// Only a field, a parameter or a result is interpolated, and in one way.
// ARGS: -T vs_6_0
// ERROR: 9 'centroid' is not a valid modifier for a 'nointerpolation' value
// ERROR: 11 'noperspective' is not a valid modifier for a typedef
// ERROR: 12 'linear' is not a valid modifier for a variable
// ERROR: 14 'sample' is not a valid modifier for a 'uniform' value
// ERROR: 15 'triangle' is not a valid modifier for a parameter of this entry
struct Unused {
  centroid nointerpolation float value;
};
typedef noperspective float Flat;
linear float Global;

void main(uniform sample float scale : SCALE,
          triangle float corners[3] : CORNER) {}
