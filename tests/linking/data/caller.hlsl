#include "interface.hlsli"

static void put(uint word, uint value) { Out.Store(4 * word, value); }

[shader("compute")]
[numthreads(1, 1, 1)]
void main(uint zero : SV_GroupIndex) {
    uint3 lanes = uint3(1, 2, 4) + zero;
    bool odd;
    put(0, numbers(true, bool2(false, true), RIGHT, lanes, odd));
    put(1, dot(lanes, uint3(100, 10, 1)));
    put(2, odd);

    uint2x3 value = uint2x3(1, 2, 3, 4, 5, 6) + zero, columns = value * 10;
    row_major uint2x3 rows = value * 100;
    put(3, matrices(value, columns, rows)[0][1]);
    put(4, columns[0][1]);
    put(5, rows[1][0]);

    shapes::Record record = (shapes::Record)0;
    record.tag = 1;
    record.lanes.z = 2;
    record.flag = record.flags.y = true;
    record.columns = columns;
    record.rows = rows;
    record.low = 5;
    record.high = 9;
    Row<uint2, 2> row = {1, 2, 3, 4};
    put(6, shapes::digest(records(record, row)));
    put(7, row.items[0].y);
    put(8, record.high);

    uint values[3] = {7, 8, 9}, reversed[3];
    uint ends[2] = arrays(values, reversed);
    put(9, ends[1]);
    put(10, reversed[2]);

    Counter counter = {10};
    Row<uint, 2> both = counter.advance(5);
    put(11, both.items[0]);
    put(12, counter.count);

    put(13, 21);
    globals(1);
    put(14, Out.Load(52));

    put(15, ticket());
    globals(0x100);
    put(16, ticket());
    put(17, history(zero + 1));

    bool2x3 given = bool2x3(zero, !zero, zero, zero, zero, zero), changed = (bool2x3)zero;
    bool2x3 opposite = truths(given, changed);
    put(18, 10 * opposite[1][0] + opposite[0][1]);
    put(19, changed[0][1]);
    put(20, changed[1][0]);
}
