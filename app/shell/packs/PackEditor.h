#pragma once

#include "model/Level.h"
#include "pack/PackDocument.h"
#include "pack/PackSurvey.h"

#include <QPointer>

class QDockWidget;

namespace cellblock {

class Canvas;
class MainWindow;
class PackPanel;

/// The open pack: its dock, its levels' tabs, and the commands on it with the dialogs that these need.
class PackEditor : public QObject {
    Q_OBJECT

public:
    explicit PackEditor(MainWindow& window);
    ~PackEditor() override;

    const PackDocument& document() const { return m_pack; }
    QDockWidget* dock() const { return m_dock; }
    PackPanel& panel() const { return *m_panel; }

    /// Whether a pack is open, and nothing is being played.
    bool isShown() const;

    /// The level that commands act on, or -1.
    int currentRow() const;

    /// Every level that has a tab, by its path.
    std::map<QString, Document*> openLevels() const;

    /// A pack that is built into the program cannot be edited, and is played.
    void open(const QString& path);

    /// Opens none of its levels, and does nothing if a pack is open or this one cannot be read.
    void reopen(const QString& path);
    void close();
    void finishTyping();

    /// Opens that level in a tab, in place of the last one that was opened here and never edited.
    void showLevel(int row);

    /// Each puts its levels after the current one.
    void addNewLevel();
    void addFiles();
    void duplicate();

    void move(int from, int to);
    void editDetails();
    void rename();
    void remove();
    void undo();
    void redo();

    /// From that level on. Offers to save the pack's edited levels first, because it is their files that are played.
    void play(int row);

private:
    Result<> tryToShow(int row);

    /// Goes to that level, or the nearest. One that cannot be opened says why in its own place.
    void goTo(int row);
    void dropPreview();
    bool report(const Result<>& changed);
    void insertFiles(const QStringList& paths);
    void insertLevel(const Level& level);
    bool saveEditedLevels();
    void onPackChanged();
    void onWindowChanged();
    void selectShownLevel();

    MainWindow& m_window;
    PackDocument m_pack;
    PackSurvey m_survey;
    PackPanel* m_panel;
    QDockWidget* m_dock;
    QPointer<Canvas> m_preview;
};

} // namespace cellblock
