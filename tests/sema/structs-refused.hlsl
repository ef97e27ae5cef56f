// A struct cannot hold itself, have two bases, or give a field a default or an impossible width.
// ARGS: -T cs_6_0
// ERROR: 11 the type 'Loop' is incomplete
// ERROR: 14 only one base
// ERROR: 15 cannot have a default value
// ERROR: 16 must be from 1 to 32
// ERROR: 17 must be an integer
// ERROR: 20 needs an object
// ERROR: 21 overloading 'operator+=' is not allowed
// ERROR: 23 matches no earlier declaration
struct Loop { Loop inner; };
struct A {};
struct B {};
struct Both : A, B {};
struct Preset { int value = 1; };
struct Wide { uint bits : 33; };
struct Real { float bits : 3; };
struct Counter {
  int count;
  static int get() { return count; }
  void operator+=(int) {}
};
int Counter::missing() { return 0; }

[numthreads(1, 1, 1)]
void main() {}
