#pragma once

#include "canvas/Canvas.h"

#include <QTabWidget>

namespace cellblock {

/// The start page, and a tab for each open level.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    Workspace(QWidget* startPage, ToolBox& toolBox, const OverlaySwitches& overlays, QWidget* parent = nullptr);

    /// Opens a tab for it, and goes there.
    Canvas& add(Level level, const QString& path = {});

    /// Opens a tab for it, and stays on the current one.
    Canvas& addBehind(Level level, const QString& path);

    /// Closes the tab without asking.
    void discard(Canvas& canvas);

    /// Null on the start page.
    Canvas* currentCanvas() const { return qobject_cast<Canvas*>(currentWidget()); }
    QList<Canvas*> canvases() const;
    Canvas* canvasOf(const QString& path) const;

    bool isGridShown() const { return m_gridShown; }
    void setGridShown(bool shown);

Q_SIGNALS:
    void added(cellblock::Document& document);
    void discarded(cellblock::Document& document);
    void closeRequested(cellblock::Canvas& canvas);

    /// Of any open document: its name, history, selection or verdict.
    void documentStatusChanged();

    /// Of any canvas: the pointer, the camera or the preview.
    void viewChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showStatus(Canvas& canvas);

    QWidget* m_startPage;
    ToolBox& m_toolBox;
    const OverlaySwitches& m_overlays;
    bool m_gridShown;
};

} // namespace cellblock
