// Lambert under a GGX lobe, as in glTF. Reflectances here include the cosine at the light.

CONSTANT float narrowestLobe = 0.01f;

/// Schlick's approximation, which fades out as the reflectance nears zero so that a matte surface has no lobe.
KERNEL vec3 fresnel(vec3 specular, float cosine) {
    float grazing = saturate(50.0f * largest(specular));
    float away = 1.0f - saturate(cosine);
    return specular + (grazing - specular) * (square(square(away)) * away);
}

/// Takes the sine as well as the cosine, since 1 - cos^2 has no precision left at the peak of a narrow lobe.
KERNEL float ggxDistribution(float alpha, vec3 normal, vec3 halfway) {
    vec3 sine = cross(normal, halfway);
    return square(alpha / (dot(sine, sine) + square(alpha * dot(normal, halfway)) + tiny)) / pi;
}

KERNEL float smithRoot(float alpha, float cosine) {
    return sqrt(square(alpha) + (1.0f - square(alpha)) * square(cosine));
}

/// Height-correlated masking and shadowing, over 4 cosEye cosLight.
KERNEL float ggxVisibility(float alpha, float cosEye, float cosLight) {
    return 0.5f / (cosLight * smithRoot(alpha, cosEye) + cosEye * smithRoot(alpha, cosLight) + tiny);
}

/// The lobe with a Fresnel term of one.
KERNEL float ggxReflectance(float alpha, vec3 normal, vec3 toEye, vec3 toLight) {
    float cosLight = max(dot(normal, toLight), 0.0f);
    float cosEye = max(dot(normal, toEye), 0.0f);
    return ggxDistribution(alpha, normal, unit(toEye + toLight)) * ggxVisibility(alpha, cosEye, cosLight) * cosLight;
}

/// Radiance towards the eye, in two parts, since a view sample tints them differently.
struct Reflection {
    float matte; // Still to be multiplied by the albedo.
    vec3 gloss;
};

KERNEL float matteReflection(vec3 normal, Incidence light) {
    return light.irradiance * max(dot(normal, light.toLight), 0.0f) / pi;
}

KERNEL Reflection reflectionOf(vec3 specular, float alpha, vec3 normal, vec3 toEye, Incidence light) {
    vec3 mirrored = fresnel(specular, dot(toEye, unit(toEye + light.toLight)));
    return Reflection(matteReflection(normal, light) * (1.0f - largest(mirrored)),
                      mirrored * (light.irradiance * ggxReflectance(alpha, normal, toEye, light.toLight)));
}

/// The share of light from all around that passes the lobe and reaches the Lambert base.
KERNEL float matteShare(vec3 specular) {
    return 1.0f - largest(specular);
}
