// A range of wave sizes needs shader model 6.8.
// ARGS: -T cs_6_7
// ERROR: 4 needs shader model 6.8
[numthreads(1, 1, 1)] [WaveSize(8, 16)] void main() {}
