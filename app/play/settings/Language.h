#pragma once

#include <QString>

#include <array>

/// The language of the interface. Shipped levels follow it by themselves: `loadLevel` and `loadPack` translate the
/// texts of whatever is built into the program, and never those of a file on disk.
namespace cellblock {

enum class Language { System, English, SimplifiedChinese };

inline constexpr std::array allLanguages{Language::System, Language::English, Language::SimplifiedChinese};

/// For a list to choose from. Each language is named in itself.
QString languageName(Language language);

Language chosenLanguage();

/// Stores the choice, and rewords every open window in place. A widget that paints or keeps text of its own then
/// gets `QEvent::LanguageChange`.
void chooseLanguage(Language language);

/// Makes `tr()` speak the chosen language. Call it for each application object, before there are any windows.
void installLanguage();

} // namespace cellblock
