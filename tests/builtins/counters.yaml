Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: In, Format: UInt32, Data: [0, 1]}
  - {Name: Out, Format: UInt32, Data: [0, 0]}
  - {Name: Expected, Format: UInt32, Data: [0, 6]}
  - {Name: Items, Format: UInt32, Stride: 8, Data: [1, 2, 3, 4, 5, 6]}
  - {Name: Others, Format: UInt32, Stride: 4, Data: [0]}
  - {Name: Queue, Format: UInt32, Stride: 8, FillSize: 16}
  - {Name: Queued, Format: UInt32, Stride: 8, Data: [5, 5, 6, 7]}
DescriptorSets:
  - Resources:
      - {Name: In, Kind: ByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Out, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Items, Kind: RWStructuredBuffer, HasCounter: true, DirectXBinding: {Register: 1, Space: 0}}
      - {Name: Others, Kind: RWStructuredBuffer, HasCounter: true, DirectXBinding: {Register: 2, Space: 0}}
      - {Name: Queue, Kind: RWStructuredBuffer, HasCounter: true, DirectXBinding: {Register: 3, Space: 0}}
Results:
  - {Result: Expectations, Rule: BufferExact, Actual: Out, Expected: Expected}
  - {Result: Appended, Rule: BufferExact, Actual: Queue, Expected: Queued}
