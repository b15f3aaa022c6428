#include "play/settings/SettingsDialog.h"

#include "play/input/ArrowFocus.h"
#include "play/input/Gamepads.h"
#include "play/settings/KeysPanel.h"
#include "play/settings/Language.h"
#include "play/settings/Preferences.h"
#include "scene/Theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSlider>

namespace cellblock {
namespace {

QLabel* heading(const QString& text) {
    QLabel* label = plainLabel(text);
    emphasise(*label, 1.15);
    label->setForegroundRole(QPalette::Link);
    return label;
}

QComboBox* languageBox() {
    auto* box = new QComboBox;
    box->setObjectName(QStringLiteral("language"));
    for (const Language language : allLanguages) {
        box->addItem(languageName(language));
        if (language == chosenLanguage()) {
            box->setCurrentIndex(box->count() - 1);
        }
    }
    QObject::connect(box, &QComboBox::activated, box, [](int index) { chooseLanguage(allLanguages.at(index)); });
    return box;
}

void addVolume(QFormLayout& form, const QString& name, Preference<int> percent) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(QLatin1String(percent.key));
    slider->setAccessibleName(name);
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setValue(percent.get());
    QLabel* figure = plainLabel();
    figure->setMinimumWidth(figure->fontMetrics().horizontalAdvance(QStringLiteral("100%")));
    const auto show = [figure](int value) { figure->setText(QStringLiteral("%1%").arg(value)); };
    show(slider->value());
    QObject::connect(slider, &QSlider::valueChanged, figure, [percent, show](int value) {
        show(value);
        percent.set(value);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(slider, 1);
    row->addWidget(figure);
    form.addRow(name, row);
}

void addSwitch(QFormLayout& form, const QString& name, Preference<bool> on, const QString& help = {}) {
    auto* box = new QCheckBox(name);
    box->setObjectName(QLatin1String(on.key));
    box->setChecked(on.get());
    QObject::connect(box, &QCheckBox::toggled, box, [on](bool checked) { on.set(checked); });
    form.addRow(box);
    if (!help.isEmpty()) {
        QLabel* hint = hintLabel(help);
        hint->setIndent(22);
        form.addRow(hint);
    }
}

} // namespace

SettingsDialog::SettingsDialog(QWidget* parent) : QDialog(parent) {
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(20, 16, 20, 16);
    build();
    Gamepads::shared().serve(*this);
}

void SettingsDialog::build() {
    setWindowTitle(tr("Settings"));
    delete m_content;
    m_content = new QWidget;
    auto* keys = new QVBoxLayout;
    keys->addWidget(heading(tr("Game keys")));
    keys->addWidget(new KeysPanel);
    auto* done = new QPushButton(tr("Close"));
    done->setAutoDefault(false);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    keys->addWidget(done, 0, Qt::AlignRight);

    auto* columns = new QHBoxLayout(m_content);
    columns->setContentsMargins({});
    columns->setSpacing(36);
    keys->setSpacing(6);
    columns->addWidget(generalPanel(), 0, Qt::AlignTop);
    columns->addLayout(keys);
    layout()->addWidget(m_content);
    for (QWidget* control : m_content->findChildren<QWidget*>()) {
        if (control->window() == this) {
            control->installEventFilter(this);
        }
    }
    m_content->show();
    m_content->findChild<QComboBox*>()->setFocus();
}

QWidget* SettingsDialog::generalPanel() {
    auto* panel = new QWidget;
    panel->setMinimumWidth(panel->fontMetrics().height() * 19);
    auto* form = new QFormLayout(panel);
    form->setContentsMargins({});
    const auto section = [form](const QString& title) {
        QLabel* label = heading(title);
        label->setContentsMargins(0, form->rowCount() == 0 ? 0 : 14, 0, 0);
        form->addRow(label);
    };
    section(tr("Language"));
    QComboBox* language = languageBox();
    language->setAccessibleName(tr("Language"));
    form->addRow(language);
    section(tr("Sound"));
    addVolume(*form, tr("Effects"), preference::effectsPercent);
    addVolume(*form, tr("Music"), preference::musicPercent);
    addSwitch(*form, tr("Mute"), preference::muted);
    section(tr("Display"));
    addSwitch(*form, tr("Play in full screen"), preference::fullScreen);
    addSwitch(*form, tr("Reduced motion"), preference::reducedMotion,
              tr("No particles, spinning or fading backgrounds."));
    addSwitch(*form, tr("Colour-blind play"), preference::colourBlind,
              tr("Blue, yellow and brightness take the place of red against green."));
    return panel;
}

/// Rings the control that has the focus, boldly enough to be seen from a sofa.
void SettingsDialog::paintEvent(QPaintEvent* /*event*/) {
    if (const QWidget* control = focusWidget(); control != nullptr && isAncestorOf(control)) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink::accent, 2));
        painter.drawRoundedRect(QRect(control->mapTo(this, QPoint()), control->size()).adjusted(-2, -1, 2, 1), 4, 4);
    }
}

void SettingsDialog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        // Not now: the list of languages is still at work.
        QMetaObject::invokeMethod(this, &SettingsDialog::build, Qt::QueuedConnection);
    }
    QDialog::changeEvent(event);
}

/// Arrows go from control to control, but for left and right on a slider. Enter does what Space does.
bool SettingsDialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        update();
    }
    if (event->type() != QEvent::KeyPress || !static_cast<QWidget*>(watched)->hasFocus()) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    auto* button = qobject_cast<QAbstractButton*>(watched);
    const bool awaitsKey = qobject_cast<QPushButton*>(watched) != nullptr && button->isChecked();
    if (awaitsKey || (qobject_cast<QSlider*>(watched) != nullptr && (key == Qt::Key_Left || key == Qt::Key_Right))) {
        return false;
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        return moveFocusByArrow(*this, *static_cast<QWidget*>(watched), key);
    }
    if (button != nullptr) {
        button->click();
    } else if (auto* list = qobject_cast<QComboBox*>(watched)) {
        list->showPopup();
    }
    return true;
}

} // namespace cellblock
