#include "document/Document.h"

#include "document/EntityEdits.h"
#include "document/LiveAnalysis.h"
#include "io/LevelFile.h"

#include <QFileInfo>

#include <climits>

namespace cellblock {

MergeGroup newMergeGroup() {
    static int last = 0;
    return MergeGroup{++last};
}

/// Holds only the patch to the state on its other side, and the selection there, and turns it round each time that it
/// is applied.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, LevelPatch back, Selection selection, MergeGroup group)
        : QUndoCommand(text),
          m_document(document),
          m_patch(std::move(back)),
          m_selection(std::move(selection)),
          m_group(group),
          m_bytes(weigh()) {}

    /// The same step for a new stack, in which it must not merge with its neighbours.
    std::unique_ptr<Command> copy() const {
        return std::make_unique<Command>(m_document, text(), m_patch, m_selection, MergeGroup::None);
    }

    qint64 bytes() const { return m_bytes; }

    void undo() override { cross(); }
    void redo() override {
        // The edit has already been made when the command is pushed.
        if (!std::exchange(m_justPushed, false)) {
            cross();
        }
    }

    int id() const override { return static_cast<int>(m_group); }

    bool mergeWith(const QUndoCommand* later) override {
        Level before = m_document.m_level;
        static_cast<const Command*>(later)->m_patch.applyTo(before);
        m_patch.applyTo(before);
        m_patch = LevelPatch(m_document.m_level, before);
        m_bytes = weigh();
        setObsolete(m_patch.change().isEmpty());
        return true;
    }

private:
    qint64 weigh() const {
        const QSize area = m_selection.area.bounds().size();
        return m_patch.bytes() + area.width() * area.height() / CHAR_BIT +
               std::ssize(m_selection.entities) * qint64{sizeof(EntityId)};
    }

    void cross() {
        m_document.cancelGesture();
        Level other = m_document.m_level;
        m_patch.applyTo(other);
        m_patch = m_patch.inverse(m_document.m_level, other);
        const Selection selection = std::exchange(m_selection, m_document.m_selection);
        m_document.setLevel(std::move(other), Change(m_patch.change()));
        m_document.select(selection);
    }

    Document& m_document;
    LevelPatch m_patch;
    Selection m_selection;
    MergeGroup m_group;
    qint64 m_bytes;
    bool m_justPushed = true;
};

Document::Document(Level level, QString path, QObject* parent)
    : QObject(parent),
      m_level(std::move(level)),
      m_path(std::move(path)),
      m_analysis(std::make_unique<LiveAnalysis>()) {
    connect(&m_history, &QUndoStack::indexChanged, this, &Document::statusChanged);
    m_layerStates.resize(m_level.layers.size() + 1);
    m_analysis->restart(m_level);
}

// The stack signals while it is destroyed.
Document::~Document() {
    m_history.disconnect();
}

QString Document::displayName() const {
    return m_path.isEmpty() ? m_level.titleOr(tr("Untitled")) : QFileInfo(m_path).fileName();
}

Result<> Document::saveAs(const QString& path) {
    commitGesture();
    Result<> saved = saveLevel(m_level, path);
    if (saved) {
        m_path = path;
        m_history.setClean();
        Q_EMIT statusChanged();
    }
    return saved;
}

void Document::markUnsaved() {
    m_history.resetClean();
    Q_EMIT statusChanged();
}

void Document::reload(const Level& level) {
    edit(
        tr("Reload"),
        [&](Level& edited) {
            const Entities old = edited.entities;
            edited = level;
            edited.entities = old;
            const auto isSame = [](const Entity& a, const Entity& b) {
                return std::tie(a.type, a.cell, a.properties) == std::tie(b.type, b.cell, b.properties);
            };
            if (!std::ranges::equal(old, level.entities, isSame)) {
                replaceEntities(edited, level.entities);
            }
        },
        MergeGroup::None, Reach::WholeLevel);
    m_history.setClean();
    Q_EMIT statusChanged();
}

void Document::setLayerState(int layer, LayerState state) {
    m_layerStates.at(layer) = state;
    Q_EMIT layerStatesChanged();
}

void Document::keepProtectedLayers(Level& edited, const Level& before) {
    bool refused = false;
    const auto keep = [&](LayerState state, auto& part, const auto& old) {
        if ((state.hidden || state.locked) && part != old) {
            part = old;
            refused = true;
        }
    };
    for (int layer = 0; layer < before.layers.size(); ++layer) {
        keep(layerState(layer), edited.layers[layer], before.layers[layer]);
    }
    keep(objectsState(), edited.entities, before.entities);
    if (refused) {
        Q_EMIT editRefused();
    }
}

void Document::edit(const QString& text, const Edit& edit, MergeGroup group, Reach reach) {
    commitGesture();
    const Selection selection = m_selection;
    Level edited = m_level;
    edit(edited);
    // A new size is for all layers or none.
    if (edited.size() == m_level.size() && reach == Reach::UnprotectedLayers) {
        keepProtectedLayers(edited, m_level);
    }
    record(text, setLevel(std::move(edited)), selection, group);
}

void Document::beginGesture() {
    commitGesture();
    m_gesture = {m_level, m_selection};
}

void Document::setGestureText(const QString& text) {
    m_gesture->text = text;
}

void Document::extendGesture(const Edit& edit) {
    Level edited = m_level;
    edit(edited);
    changeInGesture(std::move(edited));
}

void Document::redoGesture(const Edit& edit) {
    Level edited = m_gesture->start;
    edit(edited);
    changeInGesture(std::move(edited));
}

void Document::changeInGesture(Level edited) {
    keepProtectedLayers(edited, m_level);
    LevelPatch back(edited, m_level);
    const Change change = back.change();
    if (!change.isEmpty()) {
        m_gesture->back = m_level == m_gesture->start ? std::optional(std::move(back)) : std::nullopt;
    }
    setLevel(std::move(edited), change);
}

void Document::commitGesture() {
    if (std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt)) {
        record(gesture->text, gesture->back ? std::move(*gesture->back) : LevelPatch(m_level, gesture->start),
               gesture->selection, MergeGroup::None);
        Q_EMIT gestureEnded();
    }
}

void Document::cancelGesture() {
    if (std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt)) {
        setLevel(std::move(gesture->start));
        select(gesture->selection);
        Q_EMIT gestureEnded();
    }
}

void Document::undo() {
    const bool gestureDidSomething = m_gesture && m_gesture->start != m_level;
    cancelGesture();
    if (!gestureDidSomething) {
        m_history.undo();
    }
}

void Document::select(const Selection& selection) {
    if (Selection valid = selection.within(m_level); valid != m_selection) {
        m_selection = std::move(valid);
        Q_EMIT selectionChanged();
    }
}

LevelPatch Document::setLevel(Level level) {
    LevelPatch back(level, m_level);
    setLevel(std::move(level), back.change());
    return back;
}

void Document::setLevel(Level level, const Change& change) {
    if (change.isEmpty()) {
        return;
    }
    m_level = std::move(level);
    select(m_selection);
    m_analysis->restart(m_level);
    Q_EMIT changed(change);
}

// QUndoStack can be limited only in steps, so a stack that is too heavy is made again from its newer part.
void Document::makeRoomInHistory() {
    const int end = m_history.index();
    const auto stepAt = [this](int index) { return static_cast<const Command*>(m_history.command(index)); };
    const auto oldestWithin = [&](int steps, qint64 bytes) {
        int index = end;
        while (index > 0 && end - index + 1 < steps && (bytes -= stepAt(index - 1)->bytes()) >= 0) {
            --index;
        }
        return index;
    };
    if (oldestWithin(m_limits.steps, m_limits.bytes) == 0) {
        return;
    }
    // A quarter goes at once, so that this is seldom.
    const int first = oldestWithin(m_limits.steps * 3 / 4, m_limits.bytes * 3 / 4);
    std::vector<std::unique_ptr<Command>> kept;
    for (int index = first; index < end; ++index) {
        kept.push_back(stepAt(index)->copy());
    }
    const int clean = m_history.cleanIndex() - first;
    // The push that follows tells the listeners.
    const QSignalBlocker quiet(m_history);
    m_history.clear();
    if (clean != 0) {
        m_history.resetClean();
    }
    for (std::unique_ptr<Command>& step : kept) {
        m_history.push(step.release());
        if (m_history.index() == clean) {
            m_history.setClean();
        }
    }
}

void Document::record(const QString& text, LevelPatch back, const Selection& selection, MergeGroup group) {
    if (!back.change().isEmpty()) {
        makeRoomInHistory();
        m_history.push(new Command(*this, text, std::move(back), selection, group));
    }
}

} // namespace cellblock
