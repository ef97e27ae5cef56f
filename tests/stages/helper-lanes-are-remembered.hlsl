// A lane is a helper if it covers nothing or has discarded, even if a later clip lets it pass.
// ARGS: -T ps_6_0
// ARGS: -T ps_6_6
uint main(float a : A) : SV_Target {
  clip(a);
  clip(a + 10);
  uint is_helper = IsHelperLane();
  return is_helper + 2 * QuadReadLaneAt(is_helper, 1) + 4 * QuadReadLaneAt(is_helper, 2) +
         8 * QuadReadLaneAt(is_helper, 3);
}
