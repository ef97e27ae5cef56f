Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: In, Format: UInt32, Data: [0, 1]}
  - {Name: Out, Format: UInt32, Data: [0, 0]}
  - {Name: Expected, Format: UInt32, Data: [0, 13]}
  - {Name: Vertices, Format: Float32, Stride: 12, Data: [0, 0, 0, 1, 0, 0, 0, 1, 0]}
AccelerationStructures:
  BLAS:
    - Name: Triangle
      Triangles: [{VertexBuffer: Vertices, VertexFormat: RGB32Float, VertexStride: 12, VertexCount: 3}]
  TLAS:
    - Name: Scene
      Instances: [{BLAS: Triangle, InstanceID: 7, Transform: [1, 0, 0, 5, 0, 1, 0, 0, 0, 0, 1, 0]}]
DescriptorSets:
  - Resources:
      - {Name: In, Kind: ByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Out, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Scene, Kind: AccelerationStructure, DirectXBinding: {Register: 1, Space: 0}}
Results: [{Result: Expectations, Rule: BufferExact, Actual: Out, Expected: Expected}]
