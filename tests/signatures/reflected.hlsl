// The JSON and the listing describe each element, and what the code uses of it.
// ARGS: -T ps_6_0
// PINS: ELEMENT_INTERPOLATION
// JSON: "stage": "pixel"
// JSON: "inputs": [
// JSON: "semantic": "TEXCOORD",
// JSON-NEXT: "indices": [
// JSON-NEXT: 3,
// JSON-NEXT: 4
// JSON: "systemValue": false,
// JSON-NEXT: "type": "float",
// JSON-NEXT: "register": 0,
// JSON-NEXT: "mask": "xy",
// JSON-NEXT: "used": "y",
// JSON-NEXT: "interpolation": "centroid"
// JSON: "type": "min16uint"
// JSON: "outputs": [
// JSON: "semantic": "SV_Depth"
// JSON: "systemValue": true
// JSON: "register": null
// JSON: "earlyDepthStencil": true
// CHECK: Input signature:
// CHECK: TEXCOORD 3 xy 0 NONE float y
// CHECK-NEXT: TEXCOORD 4 xy 1 NONE float y
// CHECK-NEXT: WHICH 0 x 2 NONE uint16 x
// CHECK-NEXT: SV_IsFrontFace 0 y 2 FFACE uint {{$}}
// CHECK: TEXCOORD 3 centroid y
// CHECK: Output signature:
// CHECK: SV_Depth 0 N/A oDepth DEPTH float YES
[earlydepthstencil]
float main(centroid float2 uv[2] : TEXCOORD3, min16uint which : WHICH, bool face : SV_IsFrontFace)
    : SV_Depth {
  return uv[which].y;
}
