// Before 6.6, IsHelperLane reads SV_Coverage, which excludes SV_InnerCoverage.
// ARGS: -T ps_6_5
// ERROR: 4 SV_InnerCoverage cannot be read together with SV_Coverage
uint main(uint inner : SV_InnerCoverage) : SV_Target { return inner + IsHelperLane(); }
