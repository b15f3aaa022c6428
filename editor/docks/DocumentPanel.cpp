#include "docks/DocumentPanel.h"

#include "document/LiveAnalysis.h"

namespace cellblock {

void DocumentPanel::setDocument(Document* document) {
    if (m_document) {
        leave();
        m_document->disconnect(this);
        m_document->analysis().disconnect(this);
    }
    m_document = document;
    setEnabled(document != nullptr);
    if (document != nullptr) {
        watch(*document);
        refresh();
    }
}

} // namespace cellblock
