// An unshadowed lamp on a surface. `area` repeats the lamp's shape, so that a caller can make it a constant.

/// See incidenceAt for `blur`.
KERNEL float matteDirect(Lamp lamp, bool area, vec3 position, vec3 normal, float blur) {
    if (area) {
        return formFactorOf(rectangleFrom(lamp, position, frameAround(normal)));
    }
    return matteReflection(normal, incidenceAt(lamp, position, blur));
}

KERNEL Reflection glossyDirect(Lamp lamp, bool area, vec3 position, vec3 normal, vec3 toEye, vec3 specular,
                               float alpha) {
    if (area) {
        Frame frame = frameAround(normal);
        Rectangle rectangle = rectangleFrom(lamp, position, frame);
        return Reflection(formFactorOf(rectangle) * matteShare(specular),
                          glossOf(rectangle, specular, alpha, intoFrame(frame, toEye)));
    }
    return reflectionOf(specular, alpha, normal, toEye, incidenceAt(lamp, position, 0.0f));
}

// A view sample's radiance. `strength` is the lamp's, times its visibility; the rest is blended from receivers.

KERNEL vec3 matteRadiance(vec3 albedo, float direct, vec3 strength, vec3 indirect) {
    return albedo * (direct * strength + indirect);
}

/// See GlossPacket.
struct GlossyTints {
    vec3 albedo;
    vec3 specular;
    vec3 share;
    vec3 lobe;
};

KERNEL vec3 glossyRadiance(GlossyTints tints, Reflection direct, vec3 strength, vec3 indirect, vec3 alongLobe) {
    return matteRadiance(tints.albedo, direct.matte, strength, matteShare(tints.specular) * indirect) +
           tints.share * direct.gloss * strength + tints.lobe * alongLobe;
}
