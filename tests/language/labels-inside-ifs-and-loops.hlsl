// A switch jumps to a label at any depth, past the tests and statements on the way.
// ARGS: -T cs_6_0
// OUT: 1237 12457 37 1 57 67 67 67
// OUT: 0 1 2 3 4 5 6 7
// OUT: 9120120 120 20120 0 0 0 0 0
// OUT: 7 8 8 9 9 9 9 9
RWStructuredBuffer<uint> Out : register(u0);
static uint trace;
bool step_(uint digit) { trace = trace * 10 + digit; return true; }

uint in_branches(uint x) {
  trace = 0;
  switch (x) {
  case 0:
  case 1:
    step_(1);
    if (step_(2) && x == 0) {
    case 2:
      step_(3);
    } else if (step_(4)) {
      uint passed = 8;
    case 4:
      passed = 5;
      step_(passed);
    } else
    default:
      step_(6);
    step_(7);
    break;
  case 3:
    step_(1);
  }
  return trace;
}

// Duff's device.
uint count_to(uint count) {
  uint done = 0, rounds = (count + 2) / 3;
  if (count)
    switch (count % 3) {
    case 0: do { done++;
    case 2:      done++;
    case 1:      done++;
            } while (--rounds);
    }
  return done;
}

// `break` and `continue` belong to the loop, and a label in an inner switch to that.
uint in_a_for(uint x) {
  uint i = x == 1 ? 5 : 0;
  trace = 0;
  switch (x) {
  case 0:
    for (step_(9); i < 3; i++, step_(0)) {
    case 1:
      step_(1);
    case 2:
      switch (i) { case 2: if (x < 9) { case 7: return trace / 10; } }
      step_(2);
      if (x != 1)
        continue;
      step_(0);
      break;
    }
  }
  return trace;
}

// No path ends without a value.
uint always_returns(uint x) {
  switch (x) {
  case 0:
  case 1:
    if (x == 0) {
      return 7;
    default:
      return 9;
    } else {
    case 2:
      return 8;
    }
  }
}

[numthreads(8, 1, 1)]
void main(uint id : SV_GroupIndex) {
  Out[id] = in_branches(id);
  Out[8 + id] = count_to(id);
  Out[16 + id] = in_a_for(id);
  Out[24 + id] = always_returns(id);
}
