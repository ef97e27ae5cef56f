Buffers:
  - {Name: Values, Format: UInt32, File: data/values.bin}
  - {Name: Totals, Format: UInt32, Size: 16}
  - {Name: Total, Format: UInt32, Size: 1}
Constants: {count: 1000}
Passes:
  - {Shader: scan_sum_groups.dxil, Threads: Values}
  - {Shader: scan_sum_groups.dxil, Bindings: {Values: Totals, Totals: Total}, Constants: {count: 16}}
  - {Shader: scan_add_totals.dxil, Threads: Values}
Results:
  - {Actual: Values, Reference: data/sums.bin}
