#pragma once

class QWidget;

namespace cellblock {

/// While `page` is shown, its window follows `preference::fullScreen`, which F11 and Alt+Enter switch.
void offerFullScreen(QWidget& page);

} // namespace cellblock
