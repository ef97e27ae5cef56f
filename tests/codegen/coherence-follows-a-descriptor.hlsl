// A descriptor of the heap is coherent once it has been in a coherent variable, member, element,
// parameter or result. A bound resource keeps what it was declared with.
// ARGS: -T cs_6_6
// CHECK: FromHeap(i32 218, i32 1,
// CHECK-NEXT: { i32 20492,
// CHECK: FromHeap(i32 218, i32 2,
// CHECK-NEXT: { i32 20492,
// CHECK: FromHeap(i32 218, i32 3,
// CHECK-NEXT: { i32 20492,
// CHECK: FromHeap(i32 218, i32 4,
// CHECK-NEXT: { i32 20492,
// CHECK: FromHeap(i32 218, i32 5,
// CHECK-NEXT: { i32 20492,
// CHECK: FromHeap(i32 218, i32 6,
// CHECK-NEXT: { i32 4108,
// CHECK: FromHeap(i32 218, i32 %
// CHECK-NEXT: { i32 20492,
// CHECK-NOT: { i32 20492,
typedef RWStructuredBuffer<uint> Words;
struct Holder { globallycoherent Words words; };
Words Bound;

Words get(uint slot) { return ResourceDescriptorHeap[slot]; }
globallycoherent Words get_coherent(uint slot) { return get(slot); }
void write(Words words) { words[0] = 1; }
void write_coherent(globallycoherent Words words) { words[1] = 1; }

[numthreads(1, 1, 1)]
void main() {
  globallycoherent Words variable, elements[2];
  Holder holder;
  variable = get(1);
  write(variable);
  holder.words = get(2);
  write(holder.words);
  elements[1] = get(3);
  write(elements[1]);
  write_coherent(get(4));
  write(get_coherent(5));
  write(get(6));
  for (uint i = 0; i < Bound[0]; i++) {
    variable[i] = 2;
    variable = get(i);
  }
  write_coherent(Bound);
}
