#pragma once

#include <QTextBrowser>

namespace cellblock {

/// Shows a page of the manual in the theme's colours, and follows its links.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    /// Marks every place where `text` stands, on this page and on later ones.
    void mark(const QString& text);

    /// Scrolls down to the next mark, unless it is in view.
    void revealMark();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void changeEvent(QEvent* event) override;

private:
    void showMarks();

    QString m_marked;
};

} // namespace cellblock
