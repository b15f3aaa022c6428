#pragma once

#include "document/Document.h"

#include <QPointer>
#include <QWidget>

namespace cellblock {

/// The content of a dock that shows the current document.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Null when no level is being edited.
    void setDocument(Document* document);

protected:
    Document* document() const { return m_document; }

    /// Connects whichever of the document's signals call for a refresh, with this panel as the receiver.
    virtual void watch(Document& document) = 0;

    /// Stops whatever it was doing for the document, which it is about to let go.
    virtual void leave() {}

    /// Shows the document as it is now. There is one.
    virtual void refresh() = 0;

private:
    QPointer<Document> m_document;
};

} // namespace cellblock
