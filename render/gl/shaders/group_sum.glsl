shared vec4 terms[gl_WorkGroupSize.x];

/// Every thread of the group must call it. The group's size is a power of two.
vec4 sumOverGroup(vec4 term) {
    terms[gl_LocalInvocationIndex] = term;
    barrier();
    for (uint stride = gl_WorkGroupSize.x / 2u; stride > 0u; stride /= 2u) {
        if (gl_LocalInvocationIndex < stride) {
            terms[gl_LocalInvocationIndex] += terms[gl_LocalInvocationIndex + stride];
        }
        barrier();
    }
    return terms[0];
}
