Buffers:
  - {Name: Picks, Format: UInt32, Stride: 4, Data: [0, 1]}
  - {Name: Numbers, Format: UInt32, Stride: 4, Data: [100, 20]}
  - {Name: Out, Format: UInt32, Stride: 4, Data: [0, 0]}
  - {Name: Expected, Format: UInt32, Stride: 4, Data: [101, 120]}
DescriptorSets:
  - Resources:
    - {Name: Picks, Kind: StructuredBuffer, HeapIndex: 0}
    - {Name: Numbers, Kind: StructuredBuffer, HeapIndex: 1}
    - {Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
Results:
  - {Result: Sums, Rule: BufferExact, Actual: Out, Expected: Expected}
