// Writes that DXC loses are warned of, and their harmless relatives are not.
// ARGS: -T cs_6_2 -WX
// OUT: 9 9 5 1 1 1 1 1 9
// WARNING: 19 loses either this copy to the static 'sometimes'
// WARNING: 24 cast to its base
// WARNING: 30 updates only the elements
// WARNING: 41 loses either this copy to the static 'once'
// WARNING: 46 loses either this copy to the static 'replaced'
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);
struct Base { uint x, y; };
struct Derived : Base { uint z; };
cbuffer Constants : register(b0) { Base constants; }
static Derived global;
static Base sometimes, always, only_inside;
static const Base OTHER = {4, 5};
static Base replaced = {8, 9};
void set(inout Base base) { base.x = 9; }
void load() { sometimes = constants; }

[numthreads(1, 1, 1)]
void main() {
    Derived local = (Derived)1;
    set((Base)local);
    set((Base)global);
    Out[0] = local.x;
    Out[1] = global.x;
    
    uint2x2 m = In[3];
    uint first = (uint)(m += 2);
    Out[2] = m._22;
    
    always = constants;
    if (In[1]) {
        load();
        only_inside = constants;
        Out[3] = only_inside.y;
    }
    Out[4] = sometimes.y;
    Out[5] = always.y;
    static Base once = constants;
    Out[6] = once.y;
    static uint number = constants.y;
    Out[7] = number;
    Out[8] = replaced.y;
    replaced = OTHER;
}
