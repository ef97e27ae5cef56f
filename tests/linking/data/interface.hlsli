// Functions that pass every kind of value, for one library to define and another to call.
#pragma once

enum Side { LEFT, RIGHT };
struct Base { int tag; };
namespace shapes {
struct Record : Base {
    uint3 lanes;
    bool flag;
    bool2 flags;
    uint2x3 columns;
    row_major uint2x3 rows;
    uint low : 3;
    uint high : 5;
};
uint digest(Record record);
}
template <typename T, int N> struct Row { T items[N]; };
struct Counter {
    uint count;
    Row<uint, 2> advance(uint step);
};

bool numbers(bool flag, bool2 flags, Side side, inout uint3 lanes, out bool odd);
uint2x3 matrices(uint2x3 value, inout uint2x3 columns, inout row_major uint2x3 rows);
shapes::Record records(shapes::Record record, inout Row<uint2, 2> row);
uint arrays(const uint values[3], out uint reversed[3])[2];
void globals(uint value);
bool2x3 truths(bool2x3 value, inout bool2x3 changed);
uint ticket();
uint history(uint index);

RWByteAddressBuffer Out : register(u0);
