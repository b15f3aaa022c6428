#pragma once

#include "model/Pack.h"
#include "play/campaign/SaveSlots.h"
#include "play/campaign/Scores.h"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>
#include <QThreadPool>

#include <atomic>

namespace cellblock {

class Atlas;
struct ExportedGame;

/// A pack, or a single level, with the player's progress in it. As a list of its levels, it fills in from threads of
/// its own.
class Campaign : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{224, 126};

    /// A level and its records.
    struct Stage {
        QString title;
        QString error; ///< Why it cannot be played.
        Hash fingerprint = 0;
        Ticks par = 0;
        bool arcade = false;
        std::vector<const Medal*> medals;
        Scores scores;
    };

    /// With no levels, as for generated ones.
    Campaign();
    ~Campaign() override;

    /// Of a pack or a level file. Reads no level yet.
    static Result<std::shared_ptr<Campaign>> open(const QString& path);

    /// Its levels stay in memory, and it has no path.
    static std::shared_ptr<Campaign> of(const ExportedGame& game);

    const QString& path() const { return m_path; }
    bool isPack() const;
    const Properties& about() const { return m_about; }
    QString title() const;
    QIcon icon() const;
    int count() const { return static_cast<int>(m_paths.size()); }

    /// In the user's language. Fails for a level that cannot be played.
    Result<Level> level(int index) const;

    /// Null until the level has been read. Never waits.
    const Stage* known(int index) const { return m_stages[index] ? &*m_stages[index] : nullptr; }

    /// Reads the level now if need be, as do the next five.
    const Stage& stage(int index);
    bool isLocked(int index);

    /// Where the level with that fingerprint is. `likely` is looked at first.
    std::optional<int> find(Hash fingerprint, int likely = 0);

    /// The first level that is not won, or else the very first.
    int nextToWin();

    /// What runs through the pack are stored under. It depends on the levels, and not on their order.
    Hash runKey();

    /// The newest file of that kind for any of the levels. Empty if there is none.
    QString newestSave(Slot slot);

    /// Reads the pack's texts and its levels again, as after a change of language.
    Result<> reread();

    /// The level with that fingerprint, which was found at `index`, now has these records.
    void setScores(int index, Hash fingerprint, const Scores& scores);

    /// Null until it has been drawn, which asking for it begins.
    QImage picture(int index, double pixelRatio);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    /// More levels are known, or their records have changed.
    void progressChanged();

private:
    void survey();
    void forgetStages();
    Result<Level> load(int index) const;
    void learn(int first, const std::vector<Stage>& stages);
    void drawPicture(int row, double pixelRatio);

    QString m_path;
    Properties m_about;
    QStringList m_paths;
    QByteArrayList m_exportedLevels;
    QByteArray m_exportedIcon;
    std::vector<std::optional<Stage>> m_stages;
    QCache<int, QImage> m_pictures;
    bool m_drawing = false;
    std::unique_ptr<Atlas> m_atlas;
    std::atomic<bool> m_closing = false;

    /// Last, because it waits for work that uses the other members.
    QThreadPool m_pool;
};

} // namespace cellblock
