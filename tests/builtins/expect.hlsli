// EXPECT(actual, expected) counts itself in word 1 of Out, and leaves its line in word 0 if the
// two differ. Operands are multiplied by `one`, which -DFOLDED makes a constant, so that the same
// expectations hold the compiler's own arithmetic to account.
ByteAddressBuffer In : register(t0);
RWByteAddressBuffer Out : register(u0);

#ifdef FOLDED
#define one 1
#else
#define one int(In.Load(4))
#endif

void record(bool holds, uint line_number) {
  if (!holds)
    Out.Store(0, line_number);
  Out.InterlockedAdd(4, 1);
}

#define EXPECT(actual, expected) record(all((actual) == (expected)), __LINE__)
#define NEAR(actual, expected) record(all(abs((actual) - (expected)) < 0.001f), __LINE__)
