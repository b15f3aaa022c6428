#pragma once

#include "driver/User.h"

namespace cellblock::test {

/// Waits until the tool in hand has worked out what it does under the pointer.
inline void awaitPreview(User& user) {
    ToolBox& tools = user.window.toolBox();
    const auto isReady = [&] {
        user.canvas().viewport()->repaint();
        return !tools.regions().isBusy() && !tools.nextFill().isBusy();
    };
    QVERIFY(QTest::qWaitFor(isReady, 60'000));
}

} // namespace cellblock::test
