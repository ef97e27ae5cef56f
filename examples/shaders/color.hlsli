#pragma once

// Of linear Rec. 709 light.
float luminance(float3 color) {
    return dot(color, float3(0.2126, 0.7152, 0.0722));
}
