#pragma once

#include "base/Result.h"
#include "document/Annotations.h"
#include "document/LevelPatch.h"
#include "document/Selection.h"

#include <QUndoStack>

#include <functional>

namespace cellblock {

class LiveAnalysis;

/// Edits that follow one another with the same group become one undo step.
enum class MergeGroup : int { None = -1 };
MergeGroup newMergeGroup();

/// Past either, the history forgets its oldest steps.
struct HistoryLimits {
    int steps = 10'000;
    qint64 bytes = qint64{512} << 20;
};

/// A level being edited, with its history, selection and file. An edit is any function on the level: the document
/// works out what it changed, and stores that in an undo command.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Level&)>;

    /// `path` is empty for a level that has no file yet.
    explicit Document(Level level, QString path = {}, QObject* parent = nullptr);
    ~Document() override;

    const Level& level() const { return m_level; }
    LiveAnalysis& analysis() const { return *m_analysis; }
    Annotations& annotations() { return m_annotations; }
    QUndoStack& history() { return m_history; }
    void limitHistory(HistoryLimits limits) { m_limits = limits; }

    const QString& path() const { return m_path; }
    QString displayName() const;
    bool isModified() const { return !m_history.isClean(); }
    Result<> saveAs(const QString& path);

    /// Counts as modified until it is saved, whatever is undone.
    void markUnsaved();

    /// Takes what the file holds now, as a step that can be undone.
    void reload(const Level& level);

    /// Edits leave a layer alone while it is locked or hidden.
    struct LayerState {
        bool hidden = false;
        bool locked = false;
    };

    /// The index after the last tile layer stands for the entities.
    LayerState layerState(int layer) const { return m_layerStates.at(layer); }
    LayerState objectsState() const { return m_layerStates.back(); }
    void setLayerState(int layer, LayerState state);

    enum class Reach { UnprotectedLayers, WholeLevel };

    /// One undo step, or none if nothing changes.
    void edit(const QString& text, const Edit& edit, MergeGroup group = MergeGroup::None,
              Reach reach = Reach::UnprotectedLayers);

    /// A gesture is a run of changes that everything sees at once, and that becomes one undo step. An edit or a save
    /// first commits an open gesture; moving through the history cancels it.
    void beginGesture();
    bool isInGesture() const { return m_gesture.has_value(); }
    void setGestureText(const QString& text);

    /// Adds to what the gesture has done so far.
    void extendGesture(const Edit& edit);

    /// Replaces what the gesture has done so far.
    void redoGesture(const Edit& edit);
    void commitGesture();
    void cancelGesture();

    /// In mid-gesture, takes back just the gesture.
    void undo();

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

Q_SIGNALS:
    void changed(const cellblock::Change& change);
    void selectionChanged();
    void gestureEnded();
    void layerStatesChanged();

    /// An edit was kept from changing a locked or hidden layer.
    void editRefused();

    /// The name, the path or whether it is modified.
    void statusChanged();

private:
    class Command;

    struct Gesture {
        Level start;
        Selection selection;
        QString text;

        /// From the level to `start`, where the last change has already worked that out.
        std::optional<LevelPatch> back = LevelPatch();
    };

    void keepProtectedLayers(Level& edited, const Level& before);

    /// Returns the patch that leads back.
    LevelPatch setLevel(Level level);
    void setLevel(Level level, const Change& change);
    void changeInGesture(Level edited);
    void makeRoomInHistory();
    void record(const QString& text, LevelPatch back, const Selection& selection, MergeGroup group);

    Level m_level;
    QString m_path;
    Selection m_selection;
    std::vector<LayerState> m_layerStates;
    std::optional<Gesture> m_gesture;
    QUndoStack m_history;
    HistoryLimits m_limits;
    Annotations m_annotations;
    std::unique_ptr<LiveAnalysis> m_analysis;
};

} // namespace cellblock
