#pragma once

#include "scene/Camera.h"

#include <QStringList>
#include <QTimer>

#include <optional>
#include <vector>

namespace cellblock {

class Canvas;
class MainWindow;

/// Brings the window back as it was left, and keeps track of it for the next start.
class WindowMemory : public QObject {
    Q_OBJECT

public:
    /// Shows the window with `files` in front. What is not in front is loaded after the first paint.
    WindowMemory(MainWindow& window, const QStringList& files);

    void store();

Q_SIGNALS:
    /// Every tab is back.
    void restored();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Tab {
        QString path;
        std::optional<Camera> camera;
    };

    void read();
    void restoreGeometry();
    Canvas* reopen(const Tab& tab);
    void restoreTheRest();

    MainWindow& m_window;
    std::vector<Tab> m_tabs;
    QString m_front;
    QString m_pack;
    bool m_isRestored = false;
    QTimer m_delay;
};

} // namespace cellblock
