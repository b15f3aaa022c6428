#pragma once

#include "analysis/Check.h"

#include <QAbstractListModel>
#include <QImage>
#include <QPointer>
#include <QThreadPool>

#include <map>
#include <memory>
#include <stop_token>

namespace cellblock {

class Atlas;
class Document;

/// A pack's levels as a list, whose pictures and verdicts fill in from threads of its own, those in view first.
class PackSurvey : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{120, 68};

    /// What is known of a level so far.
    struct Summary {
        QString title;
        QImage picture;
        QString error; ///< Why its file cannot be read.
        std::optional<Verdict> verdict;
        bool unsaved = false;
    };

    explicit PackSurvey(QObject* parent = nullptr);
    ~PackSurvey() override;

    /// Keeps what it knows of the files that stay.
    void setFiles(const QStringList& paths);

    /// The levels that are open, by path. Their documents stand in for their files, and give their verdicts.
    void follow(const std::map<QString, Document*>& documents);

    /// Where the work should start, and how sharp pictures must be.
    void setView(int firstRow, double pixelRatio);

    const Summary& summary(int row) const { return m_entries.at(m_paths[row]).summary; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

    /// Only asks for the move.
    bool moveRows(const QModelIndex& fromParent, int from, int count, const QModelIndex& toParent, int before) override;

Q_SIGNALS:
    void moveRequested(int from, int to);

private:
    struct Entry {
        Summary summary;
        QPointer<Document> document;
        bool needsPicture = true;
        bool needsVerdict = true;
    };

    void watch(const QString& path, Entry& entry, Document* document);
    void readDocument(const QString& path);
    void update(const QString& path, const std::function<void(Entry&)>& change);

    /// The first of `rows` rows, from the first in view on and round the end, that has that need. Empty if none has.
    QString takeNext(bool Entry::*need, qsizetype rows);
    void drawNext();
    void checkNext();

    QStringList m_paths;
    std::map<QString, Entry> m_entries;
    int m_firstRow = 0;
    double m_pixelRatio = 1;
    bool m_drawing = false;
    QString m_checking;
    std::stop_source m_stopCheck;
    std::unique_ptr<Atlas> m_atlas;

    /// Apart from the global pool, so that the open level's check never queues behind a pack's. Last, because it
    /// waits for work that uses the other members.
    QThreadPool m_pool;
};

} // namespace cellblock
