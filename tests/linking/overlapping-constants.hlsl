// A library's cbuffer cannot hold two members in one place, unless nothing uses that cbuffer.
// ARGS: -T lib_6_3
// ERROR: 7 'bits' overlaps another member of 'Used'
cbuffer Unused { float a : packoffset(c0); uint b : packoffset(c0); }
cbuffer Used {
    float real : packoffset(c1);
    uint bits : packoffset(c1);
}

export float get() { return real; }
