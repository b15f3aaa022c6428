#include "scene/Theme.h"

#include "scene/Dialogs.h"
#include "scene/Icons.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

namespace cellblock {
namespace {

constexpr auto lightSetting = "view/lightTheme";

struct Scheme {
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor quiet;
    QColor line;
    QColor highlight;
    QColor canvas;
};

constexpr Scheme dark{{0x23, 0x27, 0x31}, {0x1b, 0x1e, 0x26}, {0x31, 0x36, 0x44}, {0xe4, 0xe7, 0xee},
                      {0x93, 0x9b, 0xad}, {0x4a, 0x51, 0x63}, {0x5c, 0x48, 0x24}, {0x14, 0x16, 0x1c}};
constexpr Scheme light{{0xee, 0xef, 0xf3}, {0xff, 0xff, 0xff}, {0xfa, 0xfa, 0xfc}, {0x1d, 0x21, 0x2b},
                       {0x62, 0x69, 0x7a}, {0xb4, 0xb9, 0xc6}, {0xfc, 0xdc, 0xa4}, {0xc5, 0xc9, 0xd4}};

/// Fusion, with flat tool buttons, toolbars and tabs, and switches and a focus that show on a dark window.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element == PE_PanelButtonTool) {
            const bool on = option->state.testAnyFlags(State_On | State_Sunken);
            drawPlate(*painter, option->rect, option->palette.color(on ? QPalette::Highlight : QPalette::Button),
                      on ? ink::accent : option->palette.color(QPalette::Mid));
        } else if (element == PE_FrameFocusRect) {
            if (option->state.testFlag(State_KeyboardFocusChange)) {
                drawPlate(*painter, option->rect, Qt::transparent, ink::accent);
            }
        } else if (element == PE_IndicatorRadioButton) {
            drawRadio(*painter, *option);
        } else if (element == PE_IndicatorCheckBox) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            drawPlate(*painter, option->rect, Qt::transparent,
                      option->state.testFlag(State_HasFocus) ? ink::accent
                                                             : option->palette.color(QPalette::PlaceholderText));
        } else if (element != PE_FrameTabBarBase) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_TabBarTabShape) {
            drawTab(*painter, *option);
        } else if (element != CE_ToolBar) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override {
        // Fusion's is black in any theme.
        return which == SP_ToolBarHorizontalExtensionButton ? icon("more")
                                                            : QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_Slider_AbsoluteSetButtons) {
            return Qt::LeftButton;
        }
        const bool off = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
                         hint == SH_Widget_Animation_Duration;
        return off ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

private:
    static void drawTab(QPainter& painter, const QStyleOption& option) {
        const bool current = option.state.testFlag(State_Selected);
        painter.fillRect(option.rect, current ? option.palette.button() : option.palette.window());
        if (current) {
            painter.fillRect(option.rect.adjusted(0, 0, 0, 2 - option.rect.height()), ink::accent);
        }
    }

    static void drawRadio(QPainter& painter, const QStyleOption& option) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(
            option.palette.color(option.state.testFlag(State_HasFocus) ? QPalette::Text : QPalette::PlaceholderText));
        painter.setBrush(option.state.testFlag(State_On) ? QBrush(ink::accent) : option.palette.base());
        painter.drawEllipse(QRectF(option.rect).adjusted(1, 1, -1, -1));
        painter.restore();
    }

    static void drawPlate(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& edge) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(edge);
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.restore();
    }
};

} // namespace

void applyTheme(Theme theme) {
    const Scheme& scheme = theme == Theme::Dark ? dark : light;
    QPalette palette(scheme.button, scheme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.line.lighter(theme == Theme::Dark ? 135 : 85));
    }
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::AlternateBase, scheme.window);
    palette.setColor(QPalette::ToolTipBase, scheme.button);
    palette.setColor(QPalette::PlaceholderText, scheme.quiet);
    palette.setColor(QPalette::Mid, scheme.line);
    palette.setColor(QPalette::Shadow, scheme.canvas);
    palette.setColor(QPalette::Highlight, scheme.highlight);
    palette.setColor(QPalette::Link, theme == Theme::Dark ? ink::accent : ink::accent.darker(150));
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new Style);
    }
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

Theme currentTheme() {
    return QApplication::palette().window().color() == light.window ? Theme::Light : Theme::Dark;
}

Theme chosenTheme() {
    return QSettings().value(lightSetting).toBool() ? Theme::Light : Theme::Dark;
}

void chooseTheme(Theme theme) {
    QSettings().setValue(lightSetting, theme == Theme::Light);
    applyTheme(theme);
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void emphasise(QWidget& widget, double factor) {
    QFont font = widget.font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(true);
    widget.setFont(font);
}

int widthOfLetters(const QWidget& widget, int count) {
    return widget.fontMetrics().horizontalAdvance(u'x') * count;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString withoutMnemonic(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    PlainMessage box(parent, QMessageBox::Warning, title, message, QMessageBox::Ok);
    box.exec();
}

} // namespace cellblock
