// A resource stays one binding while a loop changes the struct that holds it.
// ARGS: -T cs_6_0
// OUT: 9
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
struct Reader {
  StructuredBuffer<uint> data;
  uint at;
  uint next() { return data[at++]; }
};

[numthreads(1, 1, 1)]
void main() {
  Reader reader = {In, 2};
  uint sum = 0;
  while (reader.at < In[5])
    sum += reader.next();
  Out[0] = sum;
}
