// Static members belong to the struct, and a method sees all of its struct and the one around it.
// ARGS: -T cs_6_0
// OUT: 4 6 5 2
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

struct Outer {
  struct Inner {
    uint value;
    uint raised() { return value + step; }
  };
  static const uint step = 3;
  static const Outer five;
  static uint made;
  static Outer make(uint total) { ++made; Outer outer = { total }; return outer; }
  Outer plus(Outer others[2]) { return make(total + others[0].total + others[1].total); }
  uint total;
};
static const Outer Outer::five = { 5 };
uint Outer::made = 0;

[numthreads(1, 1, 1)]
void main() {
  Outer::Inner inner = { In[1] };
  Outer others[2] = { In[1], In[2] };
  Out[0] = inner.raised();
  Out[1] = Outer::make(3).plus(others).total;
  Out[2] = Outer::five.total;
  Out[3] = Outer::made;
}
