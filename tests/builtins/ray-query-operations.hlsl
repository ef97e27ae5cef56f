// Each method of a ray query is its own operation, given the row and column that it asks for.
// ARGS: -T cs_6_5
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  RayQuery<RAY_FLAG_NONE> query;
  Out[0] = query.RayFlags(); // CHECK: (i32 195, i32 %{{[0-9]+}})
  Out[1] = query.WorldRayOrigin().y; // CHECK: (i32 196, i32 %{{[0-9]+}}, i8 1)
  Out[2] = query.CandidateProceduralPrimitiveNonOpaque(); // CHECK: (i32 190, i32 %{{[0-9]+}})
  Out[3] = query.CandidateGeometryIndex(); // CHECK: (i32 203, i32 %{{[0-9]+}})
  Out[4] = query.CandidateInstanceID(); // CHECK: (i32 202, i32 %{{[0-9]+}})
  Out[5] = query.CandidateInstanceIndex(); // CHECK: (i32 201, i32 %{{[0-9]+}})
  Out[6] = query.CandidatePrimitiveIndex(); // CHECK: (i32 204, i32 %{{[0-9]+}})
  Out[7] = query.CandidateInstanceContributionToHitGroupIndex(); // CHECK: (i32 214, i32 %{{[0-9]+}})
  Out[8] = query.CandidateTriangleFrontFace(); // CHECK: (i32 191, i32 %{{[0-9]+}})
  Out[9] = query.CandidateTriangleBarycentrics().y; // CHECK: (i32 193, i32 %{{[0-9]+}}, i8 1)
  Out[10] = query.CandidateObjectRayOrigin().y; // CHECK: (i32 205, i32 %{{[0-9]+}}, i8 1)
  Out[11] = query.CandidateObjectRayDirection().y; // CHECK: (i32 206, i32 %{{[0-9]+}}, i8 1)
  Out[12] = query.CandidateObjectToWorld3x4()._m12; // CHECK: (i32 186, i32 %{{[0-9]+}}, i32 1, i8 2)
  Out[13] = query.CandidateObjectToWorld4x3()._m12; // CHECK: (i32 186, i32 %{{[0-9]+}}, i32 2, i8 1)
  Out[14] = query.CandidateWorldToObject3x4()._m12; // CHECK: (i32 187, i32 %{{[0-9]+}}, i32 1, i8 2)
  Out[15] = query.CandidateWorldToObject4x3()._m12; // CHECK: (i32 187, i32 %{{[0-9]+}}, i32 2, i8 1)
  Out[16] = query.CommittedGeometryIndex(); // CHECK: (i32 209, i32 %{{[0-9]+}})
  Out[17] = query.CommittedInstanceID(); // CHECK: (i32 208, i32 %{{[0-9]+}})
  Out[18] = query.CommittedInstanceIndex(); // CHECK: (i32 207, i32 %{{[0-9]+}})
  Out[19] = query.CommittedPrimitiveIndex(); // CHECK: (i32 210, i32 %{{[0-9]+}})
  Out[20] = query.CommittedInstanceContributionToHitGroupIndex(); // CHECK: (i32 215, i32 %{{[0-9]+}})
  Out[21] = query.CommittedTriangleFrontFace(); // CHECK: (i32 192, i32 %{{[0-9]+}})
  Out[22] = query.CommittedTriangleBarycentrics().y; // CHECK: (i32 194, i32 %{{[0-9]+}}, i8 1)
  Out[23] = query.CommittedObjectRayOrigin().y; // CHECK: (i32 211, i32 %{{[0-9]+}}, i8 1)
  Out[24] = query.CommittedObjectRayDirection().y; // CHECK: (i32 212, i32 %{{[0-9]+}}, i8 1)
  Out[25] = query.CommittedObjectToWorld3x4()._m12; // CHECK: (i32 188, i32 %{{[0-9]+}}, i32 1, i8 2)
  Out[26] = query.CommittedObjectToWorld4x3()._m12; // CHECK: (i32 188, i32 %{{[0-9]+}}, i32 2, i8 1)
  Out[27] = query.CommittedWorldToObject3x4()._m12; // CHECK: (i32 189, i32 %{{[0-9]+}}, i32 1, i8 2)
  Out[28] = query.CommittedWorldToObject4x3()._m12; // CHECK: (i32 189, i32 %{{[0-9]+}}, i32 2, i8 1)
  query.CommitProceduralPrimitiveHit(2); // CHECK: (i32 183, i32 %{{[0-9]+}}, float 2.000000e+00)
  query.Abort(); // CHECK: (i32 181, i32 %{{[0-9]+}})
}
