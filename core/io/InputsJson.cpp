#include "io/InputsJson.h"

#include "model/Level.h"

#include <array>

namespace cellblock {
namespace {

constexpr int farthestPointer = 2 * maxLevelSide * Input::pointerStepsPerCell;

using Numbers = std::array<int, 4>;

/// Returns how many there are, or 0 if the text holds anything else, or too many.
std::size_t readNumbers(QByteArrayView text, Numbers& numbers) {
    std::size_t count = 0;
    for (const QLatin1String word : QLatin1String(text).tokenize(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const int number = word.toInt(&isNumber);
        if (!isNumber || count == numbers.size()) {
            return 0;
        }
        numbers[count++] = number;
    }
    return count;
}

void readRun(const JsonNode& node, InputLog& inputs) {
    Numbers numbers{};
    const std::size_t count = readNumbers(node.text().toLatin1(), numbers);
    if ((count != 2 && count != 4) || numbers[0] < 1 || numbers[1] < 0 || numbers[1] > 255) {
        node.refuse(Text::tr("expected a number of ticks, the buttons, and optionally the pointer's x and y"));
    }
    if (numbers[0] > InputLog::maxTicks - inputs.length()) {
        node.refuse(Text::tr("the inputs last longer than the limit of 24 hours"));
    }
    Input input{.buttons = static_cast<std::uint8_t>(numbers[1])};
    if (count == 4) {
        const auto near = [](int steps) { return std::clamp(steps, -farthestPointer, farthestPointer); };
        input.pointer = QPoint(near(numbers[2]), near(numbers[3]));
    }
    inputs.append(input, numbers[0]);
}

} // namespace

InputLog readInputs(const JsonNode& node) {
    InputLog inputs;
    node.forEach([&](const JsonNode& run) { readRun(run, inputs); });
    return inputs;
}

QByteArrayList writeInputs(const InputLog& inputs) {
    QByteArrayList runs;
    Ticks start = 0;
    for (const InputLog::Run& run : inputs.runs()) {
        QByteArray words =
            QByteArray::number(run.end - std::exchange(start, run.end)) + ' ' + QByteArray::number(run.input.buttons);
        if (run.input.pointer) {
            words +=
                ' ' + QByteArray::number(run.input.pointer->x()) + ' ' + QByteArray::number(run.input.pointer->y());
        }
        runs << '"' + words + '"';
    }
    return runs;
}

} // namespace cellblock
