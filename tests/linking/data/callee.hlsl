#include "interface.hlsli"

export bool numbers(bool flag, bool2 flags, Side side, inout uint3 lanes, out bool odd) {
    lanes = lanes.zxy + side;
    odd = lanes.x & 1;
    return flag && flags.y && !flags.x;
}

export uint2x3 matrices(uint2x3 value, inout uint2x3 columns, inout row_major uint2x3 rows) {
    columns[0][1] += value[0][2];
    rows[1][0] += value[1][0];
    value[0][1] = columns[1][0] + rows[0][2];
    return value;
}

namespace shapes {
export uint digest(Record record) {
    return record.tag + record.lanes.z + record.flag + record.flags.y + record.columns[0][1] +
           record.rows[0][1] + record.low + record.high;
}
}

export shapes::Record records(shapes::Record record, inout Row<uint2, 2> row) {
    record.high += row.items[1].x;
    record.columns[0][1] *= 2;
    row.items[0].y = record.low;
    return record;
}

export uint arrays(const uint values[3], out uint reversed[3])[2] {
    for (uint i = 0; i < 3; i++)
        reversed[2 - i] = values[i];
    uint ends[2] = {values[0], values[2]};
    return ends;
}

Row<uint, 2> Counter::advance(uint step) {
    Row<uint, 2> both = {count, count + step};
    count += step;
    return both;
}

export void globals(uint value) {
    Out.Store(52, Out.Load(52) + value);
}

export bool2x3 truths(bool2x3 value, inout bool2x3 changed) {
    changed[1][0] = value[0][1];
    return !value;
}

static uint tickets = 10, issued[5];
static uint first_ticket = tickets;

export uint ticket() {
    static uint start = Out.Load(52);
    issued[tickets - 10] = start + tickets;
    return tickets++;
}

export uint history(uint index) { return issued[index] * 100 + first_ticket; }
