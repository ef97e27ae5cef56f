// As in DXC, [unroll(n)] ends a loop whose test is plain arithmetic or comes last, and no other.
// ARGS: -T cs_6_0
// OUT: 4 4 4 6 6 6 6
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
uint six() { return In[6]; }

[numthreads(1, 1, 1)]
void main() {
  uint i, n = In[6];
  [unroll(4)] for (i = 0; i < n; i++) Out[0]++;
  i = 0; [unroll(4)] do Out[1]++; while (++i < In[6]);
  [unroll(4)] for (i = 0;; i++) { if (i >= n) break; Out[2]++; }
  [unroll(4)] for (i = 0; i < In[6]; i++) Out[3]++;
  [unroll(4)] for (i = 0; i < six(); i++) Out[4]++;
  [unroll(4)] for (i = 0; i < n && i < 2 * n; i++) Out[5]++;
  i = 0; [unroll(4)] while (true) { Out[6]++; if (++i >= n) break; }
}
