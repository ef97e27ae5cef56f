// A wave size needs shader model 6.6.
// ARGS: -T cs_6_5
// ERROR: 4 needs shader model 6.6
[numthreads(1, 1, 1)] [WaveSize(8)] void main() {}
