// Nothing grows but a scalar, and structs convert only by a cast.
// ARGS: -T cs_6_0
// ERROR: 16 cannot convert from 'float2' to 'float3'
// ERROR: 17 cannot implicitly convert from 'A' to 'B'
// ERROR: 18 cannot convert from 'A' to 'int2'
// ERROR: 19 cannot implicitly convert
// ERROR: 20 cannot implicitly convert
// ERROR: 21 cannot convert
// ERROR: 22 cannot convert
struct A { int value; };
struct B { int value; };
enum Colour { Red };
enum class Shape { Point };

void f(float2 two, A a, Texture2D image) {
  float3 three = two;
  B b = a;
  int2 pair = (int2)a;
  Colour colour = 0;
  int shape = Shape::Point;
  Texture3D volume = image;
  float3x3 grown = (float2x2)0;
}

[numthreads(1, 1, 1)]
void main() {}
