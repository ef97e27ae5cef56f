// A resource cannot be kept from one call of an exported function to the next.
// ARGS: -T lib_6_3
// ERROR: 5 cannot use the static 'current'
Buffer<float> First, Second;
static Buffer<float> current = First;

export void advance() { current = Second; }
export float read() { return current[0]; }
