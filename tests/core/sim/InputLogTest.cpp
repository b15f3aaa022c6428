#include "sim/InputLog.h"
#include "base/Random.h"
#include "support/TestRunner.h"

namespace cellblock {

class InputLogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void behavesAsAListOfTicks() {
        Random random(1);
        InputLog log;
        std::vector<Input> ticks;
        for (int edit = 0; edit < 500; ++edit) {
            if (random.chance(85)) {
                const Input input{.buttons = static_cast<std::uint8_t>(random.between(1, 3))};
                const int count = random.below(4);
                log.append(input, count);
                ticks.insert(ticks.end(), count, input);
            } else {
                const Ticks end = random.below(log.length() + 3);
                log.truncate(end);
                ticks.resize(std::min<std::size_t>(end, ticks.size()));
            }
            InputLog singly;
            for (const Input& input : ticks) {
                QVERIFY(log.at(singly.length()) == input);
                singly.append(input);
            }
            QVERIFY(log == singly);
            QVERIFY(log.at(log.length()) == Input());
        }
    }

    void equalInputsShareARun() {
        InputLog log;
        log.append({}, 5);
        log.append({});
        log.append({.pointer = QPoint()});
        QCOMPARE(log.runs().size(), 2U);
        QCOMPARE(log.length(), 7);
    }
};
CELLBLOCK_TEST(InputLogTest)

} // namespace cellblock

#include "InputLogTest.moc"
