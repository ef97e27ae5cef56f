// An entry cannot have the attributes of another stage.
// ARGS: -T vs_6_6
// ERROR: 7 a vertex shader cannot have the attribute 'numthreads'
// ERROR: 8 a vertex shader cannot have the attribute 'earlydepthstencil'
// ERROR: 9 a vertex shader cannot have the attribute 'WaveSize'
// ERROR: 10 a vertex shader cannot have the attribute 'domain'
[numthreads(1, 1, 1)]
[earlydepthstencil]
[WaveSize(32)]
[domain("tri")]
void main() {}
