// A derived struct hides the members of its base, which a qualifier or a cast still reaches.
// ARGS: -T cs_6_0
// OUT: 4 1 9 2 10
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Base {
  uint value;
  uint get() { return value; }
};
struct Derived : Base {
  uint value;
  uint get() { return Base::get() + value + Base::value; }
};
void bump(inout Base base) { base.value++; }

[numthreads(1, 1, 1)]
void main() {
  Derived derived = { In[1], In[2] };
  Out[0] = derived.get();
  Out[1] = derived.Base::get();
  Base nine = { 9 };
  (Base)derived = nine;
  Out[2] = derived.Base::value;
  Out[3] = derived.value;
  bump((Base)derived);
  Out[4] = ((Base)derived).value;
}
