#pragma once

#include "core/base/vectors.h"
#include "render/gl/context.h"

#include <functional>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

class QOpenGLShaderProgram;

namespace matchlight {

/// Memory on the GPU. The context must outlive it.
class GlBuffer {
public:
    /// With undefined contents. Throws an Error if it is more than a shader can read.
    GlBuffer(const GlContext& context, std::size_t bytes);
    template <typename Element>
    GlBuffer(const GlContext& context, const std::vector<Element>& elements)
        : GlBuffer(context, std::span(elements).size_bytes()) {
        write(0, std::as_bytes(std::span(elements)));
    }
    ~GlBuffer();
    GlBuffer(const GlBuffer&) = delete;
    GlBuffer& operator=(const GlBuffer&) = delete;

    void write(std::size_t offset, std::span<const std::byte> bytes);
    /// To zero bytes.
    void clear();
    void read(std::span<std::byte> bytes) const;
    [[nodiscard]] unsigned name() const { return name_; }

private:
    const GlContext& context_;
    unsigned name_ = 0;
};

/// One of the files in gl/shaders. The context must outlive it.
class ComputeShader {
public:
    /// Throws an Error that holds the compiler's log.
    ComputeShader(const GlContext& context, std::string_view name);
    ~ComputeShader();
    ComputeShader(const ComputeShader&) = delete;
    ComputeShader& operator=(const ComputeShader&) = delete;

    using Buffers = std::initializer_list<std::reference_wrapper<const GlBuffer>>;

    /// Runs enough workgroups for `threads`. Buffers are bound in order from 0, and `job` is the shader's uniform of
    /// that name. What it writes is seen by whatever comes next.
    void run(std::size_t threads, Buffers buffers, uvec4 job = uvec4(0)) const;
    /// The same, but it may overlap the next shader, which must not use what it writes.
    void start(std::size_t threads, Buffers buffers, uvec4 job) const;
    /// For every shader that has been started.
    void wait() const;
    [[nodiscard]] std::size_t groupSize() const { return groupSize_; }

private:
    const GlContext& context_;
    std::unique_ptr<QOpenGLShaderProgram> program_;
    std::size_t groupSize_ = 1;
    int jobLocation_ = -1;
};

} // namespace matchlight
