#include "app/theme/widgets.h"

#include <QLabel>
#include <QMessageBox>

namespace matchlight {

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", QString::fromLatin1(role));
    return label;
}

QMessageBox* makeMessageBox(QWidget* parent, const QString& headline, const QString& detail) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::RichText);
    box->setText(
        QStringLiteral("<table width=400><tr><td><b>%1</b><p style='white-space: pre-wrap'>%2</p></td></tr></table>")
            .arg(headline.toHtmlEscaped(), detail.toHtmlEscaped()));
    return box;
}

void showProblem(QWidget* parent, const QString& headline, const QString& cause) {
    QMessageBox* box = makeMessageBox(parent, headline, cause);
    box->addButton(QMessageBox::Close);
    box->open();
}

} // namespace matchlight
