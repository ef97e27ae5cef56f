// An exported function has derivatives, but nothing else of a pixel shader.
// ARGS: -T lib_6_3
// ERROR: 5 'discard' cannot be used in an exported function
export float edge(float a) {
  clip(a);
  return ddx(a);
}
