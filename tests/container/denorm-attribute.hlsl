// -denorm becomes an attribute of the entry.
// ARGS: -T cs_6_2 -denorm ftz
// CHECK: define void @main() #[[LIST:[0-9]+]]
// CHECK: attributes #[[LIST]] = { "fp32-denorm-mode"="ftz" }

[numthreads(1, 1, 1)]
void main() {}
