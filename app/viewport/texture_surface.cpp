#include "app/viewport/texture_surface.h"

#include <QOpenGLFunctions>
#include <QPainter>

namespace matchlight {

TextureSurface::TextureSurface(std::function<void(QPainter&)> paint) : paint_(std::move(paint)) {
    QSurfaceFormat smooth = QSurfaceFormat::defaultFormat();
    smooth.setSamples(4);
    smooth.setStencilBufferSize(8);
    smooth.setSwapInterval(0); // Waiting for the display would hold up the window's thread.
    setFormat(smooth);
    setFlag(Qt::WindowTransparentForInput);
}

TextureSurface::~TextureSurface() {
    makeCurrent();
    blitter_.destroy();
}

void TextureSurface::initializeGL() {
    blitter_.create();
}

void TextureSurface::paintGL() {
    {
        QPainter painter(this);
        paint_(painter);
    }
    // The render thread writes to this texture again two frames on.
    context()->functions()->glFinish();
}

void TextureSurface::drawTexture(QPainter& painter, unsigned texture, const QRect& target) {
    painter.beginNativePainting();
    blitter_.bind();
    blitter_.blit(texture, QOpenGLTextureBlitter::targetTransform(target, QRect(QPoint(), size())),
                  QOpenGLTextureBlitter::OriginTopLeft);
    blitter_.release();
    painter.endNativePainting();
}

} // namespace matchlight
