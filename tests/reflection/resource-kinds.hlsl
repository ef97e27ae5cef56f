// Each resource has its binding, and its format or element.
// ARGS: -T cs_6_0
// JSON: "name": "textures",
// JSON-NEXT: "class": "SRV",
// JSON-NEXT: "type": "Texture2D",
// JSON-NEXT: "register": 4,
// JSON-NEXT: "space": 2,
// JSON-NEXT: "count": null,
// JSON-NEXT: "format": "unorm float3"
// JSON: "name": "queue",
// JSON: "hasCounter": true,
// JSON-NEXT: "globallyCoherent": false,
// JSON-NEXT: "element": {
// JSON-NEXT: "type": "float3",
// JSON-NEXT: "size": 12
Texture2D<unorm float3> textures[] : register(t4, space2);
AppendStructuredBuffer<float3> queue;

[numthreads(1, 1, 1)]
void main() {
    queue.Append(textures[1][uint2(0, 0)]);
}
