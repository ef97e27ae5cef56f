// An exported function may read statics that never change, and is refused any other.
// ARGS: -T lib_6_3
// ERROR: 11 static variable 'first'
// ERROR: 12 static variable 'set_by_main'
static float fixed = 2;
static float set_by_main;

export float scale(float x) {
    static float first = x;
    return fixed *
           first *
           set_by_main;
}

[shader("compute")] [numthreads(1, 1, 1)]
void main() { set_by_main = 1; }
