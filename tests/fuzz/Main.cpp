// The entry points that libFuzzer calls. Usage: cellblock-fuzz FOLDER [FLAG...], where the folder holds the corpus and
// is named after the reader.

#include "fuzz/Readers.h"
#include "io/Files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <array>

using namespace cellblock;

namespace {

const fuzz::Reader* chosenReader = nullptr;

/// Qt's parsers are not instrumented, so changing bytes at random seldom gets past them. This keeps the syntax whole:
/// a number becomes an extreme or a small one, or a text becomes another from the same file.
QByteArray withAnotherValue(const QByteArray& bytes, Random& random) {
    static const QRegularExpression number(R"(-?\d[\d.e]*)");
    static const QRegularExpression text(R"("[^"]*")");
    constexpr std::array extremes{
        "-1",         "0.5",        "255",        "4095",        "4096",  "65536",  "1000000", "-1000000",
        "1000000000", "2147483647", "4294967295", "-2147483648", "1e308", "-1e308", "5e-324",  "9007199254740993"};
    const bool ofNumber = random.chance(75);
    QList<QRegularExpressionMatch> values;
    for (const QRegularExpressionMatch& value : (ofNumber ? number : text).globalMatch(QString::fromLatin1(bytes))) {
        values << value;
    }
    if (values.isEmpty()) {
        return bytes;
    }
    const auto anyOf = [&](const auto& list) { return list[random.below(static_cast<int>(list.size()))]; };
    QByteArray other = anyOf(values).captured().toLatin1();
    if (ofNumber && random.chance(70)) {
        other = random.chance(50) ? QByteArray(anyOf(extremes)) : QByteArray::number(random.below(10));
    }
    const QRegularExpressionMatch old = anyOf(values);
    return QByteArray(bytes).replace(old.capturedStart(), old.capturedLength(), other);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer sets these names.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t maxSize);

int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    const QDir corpus(*argc > 1 ? (*argv)[1] : "");
    const auto readers = fuzz::allReaders();
    const auto reader = std::ranges::find(readers, corpus.dirName(), &fuzz::Reader::name);
    if (reader == readers.end()) {
        qFatal("The first argument must be a folder that is named after a reader.");
    }
    chosenReader = &*reader;
    int number = 0;
    for (const QByteArray& seed : reader->seeds()) {
        if (const Result<> written = writeFile(corpus.filePath(QString("seed-%1").arg(++number)), seed); !written) {
            qFatal("%s", qPrintable(written.error()));
        }
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t maxSize, unsigned seed) {
    Random random(seed);
    if (random.chance(40)) {
        return LLVMFuzzerMutate(data, size, maxSize);
    }
    const QByteArray changed =
        withAnotherValue({data, static_cast<qsizetype>(size)}, random).left(static_cast<qsizetype>(maxSize));
    std::ranges::copy(changed, data);
    return changed.size();
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosenReader->read({data, static_cast<qsizetype>(size)});
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
