#include "shell/StatusLine.h"

#include "document/LiveAnalysis.h"
#include "play/Hud.h"
#include "scene/Theme.h"
#include "shell/MainWindow.h"

#include <QLabel>

namespace cellblock {

StatusLine::StatusLine(MainWindow& window)
    : m_window(window), m_hint(hintLabel()), m_tally(plainLabel()), m_place(plainLabel()) {
    setSizeGripEnabled(false);
    m_hint->setWordWrap(false);
    m_hint->setIndent(6);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_place->setIndent(6);
    // A fixed size spares the window a new layout at every move of the pointer.
    m_place->setFixedSize(widthOfLetters(*this, 34), fontMetrics().height() + 4);
    addWidget(m_hint, 1);
    m_tally->setObjectName(QStringLiteral("tally"));
    addPermanentWidget(m_tally);
    addPermanentWidget(m_place);
    connect(&window, &MainWindow::stateChanged, this, &StatusLine::refresh);
    connect(&window, &MainWindow::documentChanged, this, [this](Document* document) {
        if (document != nullptr) {
            connect(document, &Document::editRefused, this, &StatusLine::explainRefusal, Qt::UniqueConnection);
        }
    });
    connect(&window.workspace(), &Workspace::viewChanged, this, &StatusLine::refresh);
}

void StatusLine::explainRefusal() {
    constexpr int shownMs = 3000;
    showMessage(tr("A layer is locked or hidden, and was left as it is. See the Layers dock."), shownMs);
}

void StatusLine::refresh() {
    constexpr double actualSizeZoom = 32;
    setVisible(m_window.mode() == Mode::Edit);
    if (m_window.mode() != Mode::Edit) {
        return;
    }
    m_hint->setText(m_window.toolBox().tool().hint.text());
    const Canvas& canvas = *m_window.canvas();
    QStringList figures;
    std::ranges::transform(canvas.document().analysis().preview().tally, std::back_inserter(figures), reading);
    m_tally->setText(figures.join(u"     "));
    const QSize size = canvas.document().level().size();
    const std::optional<Cell> cell = canvas.hoveredCell();
    m_place->setText(tr("%1     %2 × %3     %4%")
                         .arg(cell && cell->isInside(size) ? Text::place(*cell) : QString())
                         .arg(size.width())
                         .arg(size.height())
                         .arg(std::max(1, qRound(100 * canvas.camera().zoom / actualSizeZoom))));
}

} // namespace cellblock
