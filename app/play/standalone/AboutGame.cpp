#include "play/standalone/AboutGame.h"

#include "model/Pack.h"
#include "scene/Theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace cellblock {

void showAboutGame(QWidget& parent, const Properties& about, const QString& licences) {
    constexpr int longestText = 60;
    QDialog dialog(&parent);
    dialog.setWindowTitle(Text::tr("About and Licences"));
    QLabel* title = plainLabel(about.get(pack::title).simplified().left(longestText));
    emphasise(*title, 1.5);
    const QString author = about.get(pack::author).simplified().left(longestText);
    QLabel* owner = plainLabel(
        author.isEmpty() ? Text::tr("The levels, their texts and the icon belong to their designer.")
                         : Text::tr("The levels, their texts and the icon belong to their designer, %1.").arg(author));
    QLabel* player =
        plainLabel(Text::tr("They are played by Cellblock %1, which is free software under the GNU General Public "
                            "License, version 3 or later, and comes with no warranty. These are the licences of "
                            "all that it holds:")
                       .arg(QStringLiteral(CELLBLOCK_VERSION)));
    auto* texts = new QPlainTextEdit(licences);
    texts->setReadOnly(true);
    texts->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    texts->setAccessibleName(dialog.windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(&dialog);
    for (QLabel* label : {title, owner, player}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addWidget(texts, 1);
    layout->addWidget(buttons);
    dialog.resize(720, 540);
    dialog.exec();
}

} // namespace cellblock
