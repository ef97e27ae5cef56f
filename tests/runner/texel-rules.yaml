Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: In, Format: UInt32, Data: [0, 1]}
  - {Name: Out, Format: UInt32, Data: [0, 0]}
  - {Name: Expected, Format: UInt32, Data: [0, 10]}
  - {Name: Row, Format: Float32, OutputProps: {Width: 4, Height: 1, Depth: 1}, Data: [1, 2, 3, 4]}
  - {Name: Words, Format: UInt32, Data: [7]}
  - {Name: Halves, Format: Float16, Data: [0]}
Samplers:
  - {Name: Clamp, MinFilter: Nearest, MagFilter: Nearest, Address: Clamp}
  - {Name: Border, MinFilter: Nearest, MagFilter: Nearest, Address: Border}
DescriptorSets:
  - Resources:
      - {Name: In, Kind: ByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Out, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Row, Kind: Texture2D, DirectXBinding: {Register: 1, Space: 0}}
      - {Name: Words, Kind: Buffer, DirectXBinding: {Register: 2, Space: 0}}
      - {Name: Halves, Kind: RWBuffer, DirectXBinding: {Register: 1, Space: 0}}
      - {Name: Clamp, Kind: Sampler, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Border, Kind: Sampler, DirectXBinding: {Register: 1, Space: 0}}
Results: [{Result: Expectations, Rule: BufferExact, Actual: Out, Expected: Expected}]
