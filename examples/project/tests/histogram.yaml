Buffers:
  - {Name: Picture, File: data/picture.png}
  - {Name: Bins, Format: UInt32, Size: 64}
Passes:
  - {Shader: histogram.dxil, Threads: Picture}
Results:
  - {Actual: Bins, Reference: data/bins.bin}
