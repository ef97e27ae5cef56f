Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: In, Format: UInt32, Data: [0, 1]}
  - {Name: Out, Format: UInt32, Data: [0, 0]}
  - {Name: Expected, Format: UInt32, Data: [0, 64]}
  - Name: Image
    Format: Float32
    Channels: 2
    OutputProps: {Width: 2, Height: 2, Depth: 1, MipLevels: 2}
    Data: [1, 10, 2, 20, 3, 30, 4, 40, 8, 80]
Samplers:
  - {Name: Linear, MinFilter: Linear, MagFilter: Linear, Address: Clamp}
  - {Name: Less, Kind: SamplerComparison, MinFilter: Linear, MagFilter: Linear, Address: Clamp, ComparisonOp: Less}
DescriptorSets:
  - Resources:
      - {Name: In, Kind: ByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Out, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Image, Kind: Texture2D, DirectXBinding: {Register: 1, Space: 0}}
      - {Name: Linear, Kind: Sampler, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Less, Kind: Sampler, DirectXBinding: {Register: 1, Space: 0}}
Results: [{Result: Expectations, Rule: BufferExact, Actual: Out, Expected: Expected}]
