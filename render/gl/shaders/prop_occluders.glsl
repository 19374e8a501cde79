// Shadow rays through the props, whose trees share the buffers of trace.glsl. Takes PROPS_BINDING.

#include "render/gl/shaders/props.glsl"

bool wantsShadows(uint pixel) {
    return pixel != noPixel && (tileStateAt(pixelX(pixel), pixelY(pixel)) & tileIsChanged) != 0u;
}

float lightAlong(vec3 origin, vec3 span) {
    float light = 1.0;
    for (uint i = 0u; i < frame.propCount && light > 0.0; ++i) {
        light *= transmittance(pointInModel(props[i], origin), intoFrame(axesOf(props[i]), span), props[i].treeRoot);
    }
    return light;
}
