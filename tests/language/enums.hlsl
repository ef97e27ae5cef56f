// Enumerators count on from the one before; an unscoped enum converts to a number and combines.
// ARGS: -T cs_6_0
// OUT: 0 5 7 6 1
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

enum { Below = -1, Zero };
enum Flag { Read = 1, Write = Read << 1, Run = 4, Next };
enum class Shape : uint { Point = 5, Line };

[numthreads(1, 1, 1)]
void main() {
  Flag all = Read | Write | Flag::Run;
  Shape shape = (Shape)In[6];
  Out[0] = Zero;
  Out[1] = Next;
  Out[2] = all;
  Out[3] = (uint)Shape::Line;
  Out[4] = shape == Shape::Line;
}
