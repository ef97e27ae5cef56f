Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: In, Format: UInt32, Data: [0, 1]}
  - {Name: Out, Format: UInt32, Data: [0, 0]}
  - {Name: Expected, Format: UInt32, Data: [0, 8]}
  - Name: Image
    Format: Float32
    Channels: 2
    OutputProps: {Width: 2, Height: 2, Depth: 1, MipLevels: 2}
    Data: [1, 10, 2, 20, 3, 30, 4, 40, 8, 80]
DescriptorSets:
  - Resources:
      - {Name: In, Kind: ByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Out, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Image, Kind: Texture2D, DirectXBinding: {Register: 1, Space: 0}}
Results: [{Result: Expectations, Rule: BufferExact, Actual: Out, Expected: Expected}]
