#include "render/gl/compute.h"

#include "core/base/error.h"

#include <QFile>
#include <QOpenGLFunctions_4_3_Core>
#include <QOpenGLShaderProgram>

#include <algorithm>
#include <array>

// A static library's resources are linked only if something names them, and that must be outside any namespace.
static void loadShaderSources() { // NOLINT(misc-use-anonymous-namespace)
    Q_INIT_RESOURCE(shaders);
}

namespace matchlight {
namespace {

/// GLSL has no #include of its own.
QByteArray sourceWithIncludes(const QByteArray& path) {
    QFile file(":/" + path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error("the shader {} is not built in", path.constData());
    }
    QByteArray source;
    while (!file.atEnd()) {
        const QByteArray line = file.readLine();
        source += line.startsWith("#include") ? sourceWithIncludes(line.split('"').at(1)) : line;
    }
    return source;
}

} // namespace

GlBuffer::GlBuffer(const GlContext& context, std::size_t bytes) : context_(context) {
    QOpenGLFunctions_4_3_Core& gl = context.gl();
    GLint64 limit = 0;
    gl.glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &limit);
    if (bytes > std::size_t(limit)) {
        throw Error("the GPU ({}) holds at most {} MB in one buffer, and this image needs {} MB", context.device(),
                    limit >> 20, bytes >> 20);
    }
    constexpr std::size_t leastBytes = 1024; // An empty buffer cannot be bound.
    gl.glGenBuffers(1, &name_);
    gl.glBindBuffer(GL_COPY_WRITE_BUFFER, name_);
    gl.glBufferData(GL_COPY_WRITE_BUFFER, GLsizeiptr(std::max(bytes, leastBytes)), nullptr, GL_STATIC_DRAW);
}

GlBuffer::~GlBuffer() {
    context_.gl().glDeleteBuffers(1, &name_);
}

void GlBuffer::write(std::size_t offset, std::span<const std::byte> bytes) {
    QOpenGLFunctions_4_3_Core& gl = context_.gl();
    gl.glBindBuffer(GL_COPY_WRITE_BUFFER, name_);
    gl.glBufferSubData(GL_COPY_WRITE_BUFFER, GLintptr(offset), GLsizeiptr(bytes.size()), bytes.data());
}

void GlBuffer::clear() {
    QOpenGLFunctions_4_3_Core& gl = context_.gl();
    gl.glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gl.glBindBuffer(GL_COPY_WRITE_BUFFER, name_);
    gl.glClearBufferData(GL_COPY_WRITE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
}

void GlBuffer::read(std::span<std::byte> bytes) const {
    QOpenGLFunctions_4_3_Core& gl = context_.gl();
    gl.glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    gl.glBindBuffer(GL_COPY_READ_BUFFER, name_);
    gl.glGetBufferSubData(GL_COPY_READ_BUFFER, 0, GLsizeiptr(bytes.size()), bytes.data());
}

ComputeShader::ComputeShader(const GlContext& context, std::string_view name) : context_(context) {
    QOpenGLFunctions_4_3_Core& gl = context.gl();
    loadShaderSources();
    program_ = std::make_unique<QOpenGLShaderProgram>();
    const QByteArray source = sourceWithIncludes("render/gl/shaders/prelude.glsl") +
                              sourceWithIncludes(fmt::format("render/gl/shaders/{}.comp", name).c_str());
    if (!program_->addShaderFromSourceCode(QOpenGLShader::Compute, "#version 430 core\n" + source) ||
        !program_->link()) {
        throw Error("the GPU ({}) could not compile the shader {}: {}", context.device(), name,
                    program_->log().toStdString());
    }
    std::array<GLint, 3> size{};
    gl.glGetProgramiv(program_->programId(), GL_COMPUTE_WORK_GROUP_SIZE, size.data());
    groupSize_ = size[0];
    jobLocation_ = program_->uniformLocation("job");
}

ComputeShader::~ComputeShader() {
    static_cast<void>(context_.gl());
}

void ComputeShader::run(std::size_t threads, Buffers buffers, uvec4 job) const {
    start(threads, buffers, job);
    wait();
}

void ComputeShader::wait() const {
    context_.gl().glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

void ComputeShader::start(std::size_t threads, Buffers buffers, uvec4 job) const {
    QOpenGLFunctions_4_3_Core& gl = context_.gl();
    program_->bind();
    gl.glUniform4ui(jobLocation_, job.x, job.y, job.z, job.w);
    GLuint binding = 0;
    for (const GlBuffer& buffer : buffers) {
        gl.glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding++, buffer.name());
    }
    constexpr std::size_t longestRow = 65535; // Beyond this the groups wrap, and some at the end have no work.
    const std::size_t groups = (threads + groupSize_ - 1) / groupSize_;
    gl.glDispatchCompute(GLuint(std::min(groups, longestRow)), GLuint((groups + longestRow - 1) / longestRow), 1);
}

} // namespace matchlight
