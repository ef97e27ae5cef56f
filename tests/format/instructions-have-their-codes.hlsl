// LLVM reads each arithmetic instruction back as the one that was meant.
// ARGS: -T cs_6_0
RWBuffer<int> Integers;
RWBuffer<float> Floats;
int i, j;
uint u, v;
float f, g;

[numthreads(1, 1, 1)]
void main() {
  Integers[0] = i + j;    // CHECK: = add i32
  Integers[1] = i - j;    // CHECK: = sub i32
  Integers[2] = i * j;    // CHECK: = mul i32
  Integers[3] = i / j;    // CHECK: = sdiv i32
  Integers[4] = j % i;    // CHECK: = srem i32
  Integers[5] = i >> 3;   // CHECK: = ashr i32
  Integers[6] = u / v;    // CHECK: = udiv i32
  Integers[7] = v % u;    // CHECK: = urem i32
  Integers[8] = u >> 3;   // CHECK: = lshr i32
  Integers[9] = u << 3;   // CHECK: = shl i32
  Integers[10] = u & v;   // CHECK: = and i32
  Integers[11] = u | v;   // CHECK: = or i32
  Integers[12] = u ^ v;   // CHECK: = xor i32
  Integers[13] = f;       // CHECK: = fptosi float
  Integers[14] = uint(g); // CHECK: = fptoui float
  Floats[15] = i;         // CHECK: = sitofp i32
  Floats[16] = u;         // CHECK: = uitofp i32
  Floats[17] = f + g;     // CHECK: = fadd fast float
  Floats[18] = f - g;     // CHECK: = fsub fast float
  Floats[19] = f * g;     // CHECK: = fmul fast float
  Floats[20] = f / g;     // CHECK: = fdiv fast float
  Floats[21] = f % g;     // CHECK: = frem fast float
}
