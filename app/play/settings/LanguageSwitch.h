#pragma once

#include <QStringList>

/// Changes the language of open windows without rebuilding them. Every text that `tr()` hands out is noted with its
/// source, so one walk over the widgets can ask for each again, and no widget has to list its own texts twice.
namespace cellblock {

/// `wording` is what `tr()` gave for the rest. Safe on any thread.
void noteWording(const QString& wording, const char* context, const char* source, const char* comment);

/// Puts each noted wording that a widget or an action shows into the language now installed.
void rewordWindows();

/// The same for texts that are kept outside widgets.
QStringList reworded(QStringList texts);

} // namespace cellblock
