// Each integer that holds bit-fields is an element, even if none of them has a name.
// ARGS: -T vs_6_0
// CHECK: Input signature:
// CHECK: A 0 x 0 NONE uint {{$}}
// CHECK-NEXT: A 1 x 1 NONE uint {{$}}
// CHECK-NEXT: A 2 x 2 NONE int x
// CHECK-NEXT: {{^;$}}
struct Padding {
  uint : 3;
};

struct Packed {
  Padding padding;
  uint low : 4;
  uint high : 4;
  uint : 0;
  int next : 2;
};

int main(Packed input : A) : O { return input.next; }
