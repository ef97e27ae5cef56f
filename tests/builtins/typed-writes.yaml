Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: In, Format: UInt32, Data: [0, 1]}
  - {Name: Out, Format: UInt32, Data: [0, 0]}
  - {Name: Expected, Format: UInt32, Data: [0, 5]}
  - {Name: Wide, Format: UInt32, Channels: 4, FillSize: 32}
  - {Name: Long, Format: UInt32, Channels: 2, FillSize: 8}
  - {Name: Flags, Format: UInt32, Channels: 2, FillSize: 24}
  - {Name: Counts, Format: UInt32, OutputProps: {Width: 2, Height: 1, Depth: 1}, FillSize: 8}
DescriptorSets:
  - Resources:
      - {Name: In, Kind: ByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Out, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Wide, Kind: RWBuffer, DirectXBinding: {Register: 1, Space: 0}}
      - {Name: Long, Kind: RWBuffer, DirectXBinding: {Register: 2, Space: 0}}
      - {Name: Flags, Kind: RWBuffer, DirectXBinding: {Register: 3, Space: 0}}
      - {Name: Counts, Kind: RWTexture2D, DirectXBinding: {Register: 4, Space: 0}}
Results: [{Result: Expectations, Rule: BufferExact, Actual: Out, Expected: Expected}]
