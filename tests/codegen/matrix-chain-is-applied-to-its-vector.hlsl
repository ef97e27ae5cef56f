// A product of matrices that serves one vector is never formed, on either side and of any shape.
// ARGS: -T cs_6_0
// OUT: 220 492 193 200 220 492
// CHECK-COUNT-24: tertiary.f32(i32 46
// CHECK-NOT: tertiary.f32(i32 46
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

[numthreads(1, 1, 1)]
void main() {
  float2x3 a = {In[1], In[2], In[3], In[4], In[5], In[6]};
  float3x2 b = {In[1], In[2], In[3], In[4], In[5], In[6]};
  float2 column = mul(mul(a, b), float2(In[10], In[0]));
  Out[0] = column.x;
  Out[1] = column.y + In[2];
  float2x2 both = mul(a, b);
  float2 row = mul(float2(In[2], In[3]), both);
  Out[2] = row.x + In[2];
  Out[3] = row.y - In[48];
  float2x2 changed = mul(a, b);
  changed[1][0] += 0.2;
  float2 again = mul(changed, float2(In[10], In[0]));
  Out[4] = again.x;
  Out[5] = again.y + 0.5;
}
