Shaders: [{Stage: Pixel, Entry: main}]
Buffers:
  - {Name: A, Format: Float32, Data: [1, -1, 1, 1]}
  - {Name: Mask, Format: Bool, Data: [1, 1, 1, 0]}
  - {Name: Color, Format: UInt32, Data: [99, 99, 99, 99]}
  - {Name: Expected, Format: UInt32, Data: [10, 99, 10, 99]}
DescriptorSets: []
Draw:
  Width: 2
  Height: 2
  Covered: Mask
  Inputs: [{Semantic: A, Name: A}]
  Outputs: [{Semantic: SV_Target, Name: Color}]
Results:
  - {Result: Helpers, Rule: BufferExact, Actual: Color, Expected: Expected}
