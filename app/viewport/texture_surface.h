#pragma once

#include <QOpenGLTextureBlitter>
#include <QOpenGLWindow>

#include <functional>

namespace matchlight {

/// Lets a view paint a texture of the render thread's without reading it back. It is a window of its own rather than
/// a QOpenGLWidget, which would remake the top-level window and then composite all of it for every frame.
class TextureSurface : public QOpenGLWindow {
public:
    explicit TextureSurface(std::function<void(QPainter&)> paint);
    ~TextureSurface() override;

    /// Only while painting.
    void drawTexture(QPainter& painter, unsigned texture, const QRect& target);

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    std::function<void(QPainter&)> paint_;
    QOpenGLTextureBlitter blitter_;
};

} // namespace matchlight
