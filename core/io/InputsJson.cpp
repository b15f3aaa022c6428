#include "io/InputsJson.h"

#include "model/Level.h"

namespace cellblock {
namespace {

constexpr int farthestPointer = 2 * maxLevelSide * Input::pointerStepsPerCell;

void readRun(const JsonNode& node, InputLog& inputs) {
    std::vector<int> numbers;
    bool valid = true;
    for (const QString& word : node.text().split(u' ', Qt::SkipEmptyParts)) {
        numbers.push_back(valid ? word.toInt(&valid) : 0);
    }
    if (!valid || (numbers.size() != 2 && numbers.size() != 4) || numbers[0] < 1 || numbers[1] < 0 ||
        numbers[1] > 255) {
        node.refuse(Text::tr("expected a number of ticks, the buttons, and optionally the pointer's x and y"));
    }
    if (numbers[0] > InputLog::maxTicks - inputs.length()) {
        node.refuse(Text::tr("the inputs last longer than the limit of 24 hours"));
    }
    Input input{.buttons = static_cast<std::uint8_t>(numbers[1])};
    if (numbers.size() == 4) {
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
