// A method that changes its object through another method cannot be called on read-only data.
// ARGS: -T cs_6_0
// ERROR: 17 the call would modify a constant-buffer variable
// ERROR: 18 an element of a read-only resource
struct Cursor {
  uint position;
  void advance() { ++position; }
  void skip() { advance(); }
  uint peek() { return position; }
};
StructuredBuffer<Cursor> cursors;
ConstantBuffer<Cursor> cursor;

[numthreads(1, 1, 1)]
void main() {
  cursor.peek();
  cursor.skip();
  cursors[0].skip();
}
