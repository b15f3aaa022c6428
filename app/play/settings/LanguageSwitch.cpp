#include "play/settings/LanguageSwitch.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QMetaProperty>
#include <QMutex>
#include <QRegularExpression>
#include <QTabBar>
#include <QTreeWidget>

#include <algorithm>
#include <vector>

namespace cellblock {
namespace {

struct Source {
    QByteArray context;
    QByteArray text;
    QByteArray comment;

    QString translated(int count = -1) const { return QCoreApplication::translate(context, text, comment, count); }
};

using Sources = QHash<QString, QList<Source>>;

struct Notes {
    QMutex mutex;
    Sources sources;
};

Notes& notes() {
    static Notes one;
    return one;
}

Sources notedSources() {
    const QMutexLocker lock(&notes().mutex);
    return notes().sources;
}

const QRegularExpression& placeholder() {
    static const QRegularExpression one(QStringLiteral("%([1-9n])"));
    return one;
}

/// A wording with placeholders, as a pattern that finds what was put into them.
struct Template {
    QRegularExpression pattern;
    Source source;
    qsizetype fixedLength = 0;
    bool hasWords = false; ///< One of punctuation alone would fit too much, so it must start from a noted wording.
};

Template templateOf(const QString& wording, const Source& source) {
    QString pattern;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(wording)) {
        const QString group = QStringLiteral("(?<arg%1>.+?)").arg(match.captured(1));
        pattern += QRegularExpression::escape(wording.sliced(end, match.capturedStart() - end));
        pattern += pattern.contains(group) ? QStringLiteral(".+?") : group;
        end = match.capturedEnd();
    }
    pattern += QRegularExpression::escape(wording.sliced(end));
    const QString fixed = QString(wording).remove(placeholder());
    return {QRegularExpression(QRegularExpression::anchoredPattern(pattern)), source, fixed.size(),
            std::ranges::any_of(fixed, [](QChar character) { return character.isLetter(); })};
}

/// Takes texts from the language in which they were noted to the one now installed.
class Rewording {
public:
    explicit Rewording(Sources sources) : m_sources(std::move(sources)) {
        for (const auto& [wording, candidates] : m_sources.asKeyValueRange()) {
            if (wording.contains(placeholder())) {
                m_templates.push_back(templateOf(wording, candidates.first()));
            }
        }
        std::ranges::sort(m_templates, std::greater(), &Template::fixedLength);
    }

    /// Any text that is not the program's own comes back as it is.
    QString of(const QString& text, const QObject& owner) const {
        if (const QList<Source> candidates = m_sources.value(text); !candidates.isEmpty()) {
            return nearest(candidates, owner).translated();
        }
        // Line by line, and in rich text between the tags.
        static const QRegularExpression run(QStringLiteral("(?:<[^>]*>|&nbsp;|\\n)(*SKIP)(*F)|(?:(?!&nbsp;)[^<\\n])+"));
        const bool isRich = text.startsWith(u'<');
        if (!isRich && !text.contains(u'\n')) {
            return filledIn(text, owner);
        }
        return replaced(text, run, [&](const QRegularExpressionMatch& match) {
            return isRich ? of(unescaped(match.captured()), owner).toHtmlEscaped() : of(match.captured(), owner);
        });
    }

private:
    template <class Replacement>
    static QString replaced(const QString& text, const QRegularExpression& pattern, Replacement replacement) {
        QString result;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            result += text.sliced(end, match.capturedStart() - end) + replacement(match);
            end = match.capturedEnd();
        }
        return result + text.sliced(end);
    }

    static QString unescaped(QString html) {
        return html.replace("&quot;", "\"").replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
    }

    /// Of sources that read alike, the one from the class of the owner or of its closest ancestor.
    static const Source& nearest(const QList<Source>& candidates, const QObject& owner) {
        for (const QObject* object = &owner; object != nullptr; object = object->parent()) {
            const auto found =
                std::ranges::find(candidates, QByteArray(object->metaObject()->className()), &Source::context);
            if (found != candidates.end()) {
                return *found;
            }
        }
        return candidates.first();
    }

    QString filledIn(const QString& text, const QObject& owner) const {
        for (const Template& each : m_templates) {
            const QRegularExpressionMatch values = each.pattern.match(text);
            if (values.hasMatch() && (each.hasWords || m_sources.contains(values.captured(u"arg1")))) {
                const QString count = values.captured(u"argn");
                return replaced(each.source.translated(count.isNull() ? -1 : count.toInt()), placeholder(),
                                [&](const QRegularExpressionMatch& place) {
                                    return of(values.captured("arg" + place.captured(1)), owner);
                                });
            }
        }
        return text;
    }

    Sources m_sources;
    std::vector<Template> m_templates; ///< The most particular first.
};

void rewordProperties(QObject& object, const Rewording& rewording) {
    for (const char* name : {"toolTip", "statusTip", "text", "title", "windowTitle", "accessibleName",
                             "placeholderText", "specialValueText", "suffix", "emptyLabel", "label"}) {
        const QMetaProperty property = object.metaObject()->property(object.metaObject()->indexOfProperty(name));
        // A user property is the value of a field, which is the user's.
        if (property.isWritable() && !property.isUser()) {
            const QString text = property.read(&object).toString();
            if (const QString changed = rewording.of(text, object); changed != text) {
                property.write(&object, changed);
            }
        }
    }
}

void rewordRows(QAbstractItemModel& model, const QObject& owner, const Rewording& rewording) {
    for (int row = 0; row < model.rowCount(); ++row) {
        const QModelIndex index = model.index(row, 0);
        for (const int role : {Qt::DisplayRole, Qt::ToolTipRole}) {
            const QString text = index.data(role).toString();
            if (const QString changed = rewording.of(text, owner); changed != text) {
                model.setData(index, changed, role);
            }
        }
    }
}

void reword(QObject& object, const Rewording& rewording) {
    rewordProperties(object, rewording);
    // A new wording is no edit.
    const QSignalBlocker silence(object);
    if (const auto* box = qobject_cast<QComboBox*>(&object)) {
        rewordRows(*box->model(), object, rewording);
    } else if (const auto* list = qobject_cast<QListWidget*>(&object)) {
        rewordRows(*list->model(), object, rewording);
    } else if (const auto* tree = qobject_cast<QTreeWidget*>(&object)) {
        for (int column = 0; column < tree->columnCount(); ++column) {
            tree->headerItem()->setText(column, rewording.of(tree->headerItem()->text(column), object));
        }
    } else if (auto* tabs = qobject_cast<QTabBar*>(&object)) {
        for (int index = 0; index < tabs->count(); ++index) {
            tabs->setTabText(index, rewording.of(tabs->tabText(index), object));
        }
    }
}

} // namespace

void noteWording(const QString& wording, const char* context, const char* source, const char* comment) {
    const QMutexLocker lock(&notes().mutex);
    QList<Source>& candidates = notes().sources[wording];
    if (std::ranges::none_of(candidates,
                             [&](const Source& known) { return known.context == context && known.text == source; })) {
        candidates.append({context, source, comment});
    }
}

void rewordWindows() {
    const Rewording rewording(notedSources());
    for (QWidget* widget : QApplication::allWidgets()) {
        reword(*widget, rewording);
        // Actions, and the axes of plots.
        for (QObject* child : widget->children()) {
            if (!child->isWidgetType()) {
                rewordProperties(*child, rewording);
            }
        }
    }
}

QStringList reworded(QStringList texts) {
    const Rewording rewording(notedSources());
    for (QString& text : texts) {
        text = rewording.of(text, *QCoreApplication::instance());
    }
    return texts;
}

} // namespace cellblock
