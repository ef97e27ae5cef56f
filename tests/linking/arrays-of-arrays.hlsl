// DXIL lets no alloca or address be of an array of arrays, although a parameter may point to one.
// ARGS: -T lib_6_3
// CHECK: getelementptr inbounds %struct.Grid, {{.*}}, i32 0, i32 1, i32 1, i32 1
// CHECK: alloca [12 x float]
struct Grid { int first; float2x2 cells[2][2]; };
void fill(inout float cube[2][3][2]);

export float corner(Grid grid) { return grid.cells[1][1][0][0]; }
export float filled(float x) {
    float cube[2][3][2] = (float[2][3][2])x;
    fill(cube);
    return cube[1][2][1];
}
