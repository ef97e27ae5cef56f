Shaders: [{Stage: Pixel, Entry: main}]
Buffers:
  - {Name: Labels, Format: Int32, Data: [1, 2, 3, 400000]}
  - {Name: Color, Format: Float32, Channels: 2, FillSize: 32}
  - {Name: Negated, Format: Int16, FillSize: 8}
  - {Name: Depth, Format: Depth32, FillSize: 16}
  - {Name: Coverage, Format: UInt32, FillSize: 16}
  - {Name: RightColor, Format: Float32, Data: [0.5, 0.5, 1.5, 0.5, 0.5, 1.5, 1.5, 1.5]}
  - {Name: RightNegated, Format: Int16, Data: [-1, -2, -3, -32768]}
  - {Name: RightDepth, Format: Depth32, Data: [0.25, 0.75, 0.25, 0.75]}
  - {Name: RightCoverage, Format: UInt32, Data: [1, 0, 1, 0]}
Draw:
  Width: 2
  Height: 2
  Inputs: [{Semantic: LABEL, Name: Labels}]
  Outputs:
    - {Semantic: SV_Target, Name: Color}
    - {Semantic: SV_Target2, Name: Negated}
    - {Semantic: SV_Depth, Name: Depth}
    - {Semantic: SV_Coverage, Name: Coverage}
Results:
  - {Result: Color, Rule: BufferExact, Actual: Color, Expected: RightColor}
  - {Result: Negated, Rule: BufferExact, Actual: Negated, Expected: RightNegated}
  - {Result: Depth, Rule: BufferExact, Actual: Depth, Expected: RightDepth}
  - {Result: Coverage, Rule: BufferExact, Actual: Coverage, Expected: RightCoverage}
