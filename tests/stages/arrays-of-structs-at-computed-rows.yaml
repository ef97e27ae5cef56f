Shaders: [{Stage: Vertex, Entry: main}]
Buffers:
  - {Name: First, Format: Float32, Data: [1, 2]}
  - {Name: Second, Format: Float32, Data: [3, 4]}
  - {Name: ToFirst, Format: Float32, Data: [-1, -1]}
  - {Name: ToSecond, Format: Float32, Data: [-1, -1]}
  - {Name: RightFirst, Format: Float32, Data: [0, 8]}
  - {Name: RightSecond, Format: Float32, Data: [2, 0]}
DescriptorSets: []
Draw:
  Vertices: 2
  Inputs:
    - {Semantic: FROM1, Name: Second}
    - {Semantic: FROM2, Name: First}
    - {Semantic: FROM4, Name: First}
    - {Semantic: FROM5, Name: Second}
  Outputs: [{Semantic: TO2, Name: ToFirst}, {Semantic: TO5, Name: ToSecond}]
Results:
  - {Result: First, Rule: BufferExact, Actual: ToFirst, Expected: RightFirst}
  - {Result: Second, Rule: BufferExact, Actual: ToSecond, Expected: RightSecond}
