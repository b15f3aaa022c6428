#include "shell/LanguageRefresh.h"

#include "document/LiveAnalysis.h"
#include "play/settings/LanguageSwitch.h"
#include "shell/MainWindow.h"

#include <QEvent>
#include <QUndoStack>

namespace cellblock {
namespace {

void rewordHistory(QUndoStack& history) {
    QStringList names;
    for (int index = 0; index < history.count(); ++index) {
        names << history.text(index);
    }
    names = reworded(names);
    for (int index = 0; index < history.count(); ++index) {
        // The stack lends its commands as constant to guard their effects, which a name is no part of.
        const_cast<QUndoCommand*>(history.command(index))->setText(names[index]);
    }
}

class Refresher : public QObject {
public:
    explicit Refresher(MainWindow& window) : QObject(&window), m_window(window) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange) {
            QMetaObject::invokeMethod(this, &Refresher::refresh, Qt::QueuedConnection);
        }
        return false;
    }

private:
    void refresh() {
        for (const Canvas* canvas : m_window.workspace().canvases()) {
            Document& document = canvas->document();
            rewordHistory(document.history());
            document.analysis().restart(document.level());
            Q_EMIT document.statusChanged();
        }
        Q_EMIT m_window.recentFiles().changed();
        const Canvas* current = m_window.workspace().currentCanvas();
        Q_EMIT m_window.documentChanged(current != nullptr ? &current->document() : nullptr);
        Q_EMIT m_window.stateChanged();
    }

    MainWindow& m_window;
};

} // namespace

void refreshOnLanguageChange(MainWindow& window) {
    window.installEventFilter(new Refresher(window));
}

} // namespace cellblock
