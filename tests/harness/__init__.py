"""What the tests share: the programs that they run, and the reading of shader tests."""
