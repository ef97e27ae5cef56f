// A function of another library cannot take a resource either.
// ARGS: -T lib_6_3
// ERROR: 5 the imported function 'first' must not contain a resource
Buffer<float> Values;
float first(Buffer<float> values);
export float get() { return first(Values); }
