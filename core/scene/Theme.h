#pragma once

#include <QColor>

class QLabel;
class QWidget;

namespace cellblock {

enum class Theme { Dark, Light };

/// Sets the application's style and palette.
void applyTheme(Theme theme);
Theme currentTheme();

/// The user's choice, kept from one start to the next.
Theme chosenTheme();
void chooseTheme(Theme theme);

/// Colours that mean the same in both themes, and can be read on both.
namespace ink {
constexpr QColor accent(0xf5, 0xa6, 0x23);
constexpr QColor good(0x35, 0xb0, 0x68);
constexpr QColor caution(0xd9, 0x92, 0x16);
constexpr QColor bad(0xe8, 0x50, 0x5b);
} // namespace ink

/// A label that never reads its text as markup, as anything a user wrote needs.
QLabel* plainLabel(const QString& text = {});

/// A plain, wrapping label in the theme's quiet colour.
QLabel* hintLabel(const QString& text = {});

/// Makes the widget's font `factor` times as large, and bold.
void emphasise(QWidget& widget, double factor = 1);

/// The width of that many Latin letters. The font's average character would not do: in a Chinese font it is twice as
/// wide.
int widthOfLetters(const QWidget& widget, int count);

/// A tooltip that shows `text` as it is, wrapped.
QString plainToolTip(const QString& text);

/// A menu entry's, tab's or button's text in which `&` is shown and not taken for a shortcut.
QString withoutMnemonic(QString text);

/// Shows what went wrong, as plain text, and waits.
void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace cellblock
