#include "play/settings/Language.h"

#include "base/Text.h"
#include "play/settings/LanguageSwitch.h"
#include "play/settings/Preferences.h"

#include <QApplication>
#include <QFont>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <algorithm>
#include <cstring>
#include <tuple>

namespace cellblock {
namespace {

const Preference<QString> languageCode{"language", {}};

QString codeOf(Language language) {
    constexpr std::array codes{"", "en", "zh_CN"};
    return QLatin1String(codes.at(static_cast<std::size_t>(language)));
}

/// The first of the user's languages that the program speaks.
Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale locale(name);
        if (locale.script() == QLocale::SimplifiedHanScript) {
            return Language::SimplifiedChinese;
        }
        if (locale.language() == QLocale::English) {
            break;
        }
    }
    return Language::English;
}

/// On a system that is not Chinese, Qt may otherwise fall back on a font with the Japanese forms of the characters.
void preferChineseFonts(bool prefer) {
    QFont font = QApplication::font();
    const QStringList chinese{QStringLiteral("Noto Sans CJK SC"), QStringLiteral("WenQuanYi Micro Hei"),
                              QStringLiteral("Microsoft YaHei UI")};
    if (prefer != font.families().mid(1).contains(chinese.last())) {
        font.setFamilies(QStringList{font.family()} + (prefer ? chinese : QStringList()));
        QApplication::setFont(font);
    }
}

/// The program's catalogue and Qt's for one language. It notes what it is asked, for a later switch.
class Translator : public QTranslator {
public:
    explicit Translator(const QString& code) : QTranslator(QCoreApplication::instance()) {
        // A catalogue that is absent, as Qt's English one is, leaves the source texts.
        std::ignore = m_own.load(QStringLiteral(":/translations/cellblock_%1.qm").arg(code));
        std::ignore = m_qt.load(QStringLiteral(":/translations/qtbase_%1.qm").arg(code));
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        if (context == nullptr) {
            return {};
        }
        // lupdate often mistakes a class's namespace, so the catalogue's contexts have none.
        const char* colon = std::strrchr(context, ':');
        QString text = m_own.translate(colon != nullptr ? colon + 1 : context, source, comment, count);
        if (text.isNull()) {
            // Qt 6.4's catalogue still has "Folder" and its like under the class that they were moved from.
            const bool moved = qstrcmp(context, "QAbstractFileIconProvider") == 0;
            text = m_qt.translate(moved ? "QFileDialog" : context, source, comment, count);
        }
        // Qt's classes reword themselves, and levels are read again.
        if (context[0] != 'Q' && qstrcmp(context, "Levels") != 0) {
            noteWording(text.isNull() ? QString::fromUtf8(source) : text, context, source, comment);
        }
        return text;
    }

private:
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace

QString languageName(Language language) {
    if (language == Language::System) {
        return Text::tr("Follow the system");
    }
    return language == Language::English ? QStringLiteral("English") : QStringLiteral("简体中文");
}

Language chosenLanguage() {
    const auto found = std::ranges::find(allLanguages, languageCode.get(), codeOf);
    return found != allLanguages.end() ? *found : Language::System;
}

void chooseLanguage(Language language) {
    if (language != chosenLanguage()) {
        languageCode.set(codeOf(language));
        installLanguage();
        rewordWindows();
    }
}

void installLanguage() {
    static QPointer<QTranslator> installed;
    const Language system = systemLanguage();
    const Language chosen = chosenLanguage();
    const Language spoken = chosen == Language::System ? system : chosen;
    QLocale::setDefault(spoken == system ? QLocale::system() : QLocale(codeOf(spoken)));
    if (qobject_cast<QApplication*>(QCoreApplication::instance()) != nullptr) {
        preferChineseFonts(spoken == Language::SimplifiedChinese && spoken != system);
    }

    // Removing it waits for any other thread that is using it, which destroying it would do too late.
    QCoreApplication::removeTranslator(installed);
    delete installed;
    installed = new Translator(codeOf(spoken));
    QCoreApplication::installTranslator(installed);
}

} // namespace cellblock
