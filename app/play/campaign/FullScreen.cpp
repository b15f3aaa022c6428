#include "play/campaign/FullScreen.h"

#include "play/settings/Preferences.h"

#include <QEvent>
#include <QShortcut>
#include <QWidget>

namespace cellblock {
namespace {

class Follower : public QObject {
public:
    explicit Follower(QWidget& page) : QObject(&page), m_page(page) {
        page.installEventFilter(this);
        onPreferenceChange(this, [this] { follow(m_page.isVisible()); });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        // A spontaneous one only says that the window was minimised or restored.
        if ((event->type() == QEvent::Show || event->type() == QEvent::Hide) && !event->spontaneous()) {
            follow(event->type() == QEvent::Show);
        }
        return false;
    }

private:
    void follow(bool shown) {
        const bool wanted = shown && preference::fullScreen.get();
        if (std::exchange(m_full, wanted) != wanted) {
            QWidget& window = *m_page.window();
            window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, wanted));
        }
    }

    QWidget& m_page;
    bool m_full = false;
};

} // namespace

void offerFullScreen(QWidget& page) {
    new Follower(page);
    auto* shortcut = new QShortcut(&page);
    shortcut->setKeys({Qt::Key_F11, Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter});
    shortcut->setAutoRepeat(false);
    QObject::connect(shortcut, &QShortcut::activated, &page,
                     [] { preference::fullScreen.set(!preference::fullScreen.get()); });
}

} // namespace cellblock
