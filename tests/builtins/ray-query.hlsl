// A ray query reports its candidate and committed hits; a 4x3 matrix is the 3x4 transposed.
// ARGS: -T cs_6_5
#include "expect.hlsli"

RaytracingAccelerationStructure Scene : register(t1);

[numthreads(1, 1, 1)]
void main() {
  RayDesc ray = {float3(5.25f, 0.5f, 2) * one, 0.5f, float3(0, 0, -1), 9};
  RayQuery<RAY_FLAG_FORCE_NON_OPAQUE> query;
  query.TraceRayInline(Scene, RAY_FLAG_NONE, 0xff, ray);
  EXPECT(query.Proceed(), true);
  EXPECT(query.CandidateType(), CANDIDATE_NON_OPAQUE_TRIANGLE);
  EXPECT(query.CandidateTriangleRayT(), 2);
  EXPECT(query.CandidateObjectRayOrigin(), float3(0.25f, 0.5f, 2));
  EXPECT(query.CandidateWorldToObject3x4()[0], float4(1, 0, 0, -5));
  EXPECT(query.CommittedStatus(), COMMITTED_NOTHING);
  query.CommitNonOpaqueTriangleHit();
  EXPECT(query.Proceed(), false);

  COMMITTED_STATUS status = query.CommittedStatus();
  EXPECT(status, COMMITTED_TRIANGLE_HIT);
  EXPECT(float2(query.RayTMin(), query.CommittedRayT()), float2(0.5f, 2));
  EXPECT(query.CommittedInstanceID(), 7);
  EXPECT(query.CommittedTriangleBarycentrics(), float2(0.25f, 0.5f));
  EXPECT(query.CommittedObjectToWorld4x3()[3], float3(5, 0, 0));
  EXPECT(query.WorldRayDirection(), ray.Direction);
}
