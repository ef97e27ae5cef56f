Buffers:
  - {Name: Picture, File: data/picture.png}
  - {Name: Columns, Format: R16G16B16A16_FLOAT, Size: [140, 250]}
  - {Name: Blurred, Format: R8G8B8A8_UNORM, Size: [250, 140], Save: blurred.png}
Constants: {radius: 4}
Passes:
  - {Threads: Picture, Bindings: {Source: Picture, Target: Columns}, Constants: {tint: [1, 1, 1]}}
  - {Threads: Columns, Bindings: {Source: Columns, Target: Blurred}, Constants: {tint: [1, 0.9, 0.7]}}
Results:
  - {Actual: Blurred, Reference: data/blurred.png, Tolerance: 1/255}
