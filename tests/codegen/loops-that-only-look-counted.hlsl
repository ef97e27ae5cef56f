// The last assignment of a body is no step where a `continue` passes it, where it reads a variable
// of the body, or where the counter has changed since it was copied.
// ARGS: -T cs_6_0
// OUT: 5 3 4 3 2
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  uint i = 0;
  while (true) { if (i >= 3) break; if (++Out[0] < 3) continue; i++; }
  i = 0;
  while (i < 6) { uint stride = In[2]; Out[1]++; i += stride; }
  i = 0;
  while (true) { uint at = i; if (at >= 4) break; i += 10; Out[2]++; i = at + 1; }
  i = 0;
  while (true) { uint at = i; if (at >= 6) break; at++; Out[3]++; i = at + 1; }
  i = 0;
  while (true) { uint at = i; if (i++ >= 2) break; Out[4] += at + at; }
}
