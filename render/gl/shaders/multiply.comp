// A block of a matrix for each group. A thread takes four rows of every 32nd column.
// job: 1 for the final gather.

layout(local_size_x = 256) in;

layout(binding = 0) readonly buffer FirstColumns {
    uint firstColumn[];
};
layout(binding = 1) readonly buffer Columns {
    Column columns[];
};
layout(binding = 2) readonly buffer Levels {
    uint levels[];
};
layout(binding = 3) readonly buffer Outlooks {
    Outlook outlooks[];
};
layout(binding = 4) readonly buffer Nodes {
    vec4 nodes[];
};
layout(binding = 5) writeonly buffer Rows {
    vec4 rows[];
};

const uint wordsPerColumn = rowsPerBlock / 4u;
const uint strands = gl_WorkGroupSize.x / wordsPerColumn;

// The columns' light is fetched a group's worth at a time, so that its scattered reads overlap.
shared vec3 columnLight[gl_WorkGroupSize.x];
shared vec3 partial[strands][rowsPerBlock];

vec3 lightOf(Column column) {
    vec3 sum = vec3(0.0);
    for (uint i = 0u; i < termsPerColumn; ++i) {
        sum += termWeight(column.terms[i]) * nodes[termNode(column.terms[i])].rgb;
    }
    return sum;
}

void main() {
#ifdef BLOCK_IS_UNWANTED
    if (BLOCK_IS_UNWANTED) {
        return;
    }
#endif
    uint local = gl_LocalInvocationIndex;
    uint word = local % wordsPerColumn;
    uint strand = local / wordsPerColumn;
    uint end = firstColumn[GROUP_INDEX + 1u];
    mat4x3 sums = mat4x3(0.0);
    for (uint batch = firstColumn[GROUP_INDEX]; batch < end; batch += gl_WorkGroupSize.x) {
        columnLight[local] = batch + local < end ? lightOf(columns[batch + local]) : vec3(0.0);
        barrier();
        for (uint step = 0u; step < wordsPerColumn; ++step) {
            uint i = step * strands + strand;
            vec4 roots = unpackUnorm4x8(levels[min(batch + i, end - 1u) * wordsPerColumn + word]);
            sums += outerProduct(columnLight[i], roots * roots);
        }
        barrier();
    }
    for (uint i = 0u; i < 4u; ++i) {
        partial[strand][word * 4u + i] = sums[i];
    }
    barrier();
    if (local < rowsPerBlock) {
        vec3 sum = vec3(0.0);
        for (uint i = 0u; i < strands; ++i) {
            sum += partial[i][local];
        }
        uint row = GROUP_INDEX * rowsPerBlock + local;
        rows[row] = vec4(job.x != 0u ? receiverLight(parameters.ambient, outlooks[row], sum) : sum, 0.0);
    }
}
