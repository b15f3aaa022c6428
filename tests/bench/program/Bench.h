#pragma once

#include "model/Level.h"

#include <functional>
#include <optional>

namespace cellblock::bench {

/// Times in milliseconds, or any other figures of one kind.
class Samples {
public:
    void add(double value) { m_values.push_back(value); }

    /// Runs `work`, and adds how long it took.
    void time(const std::function<void()>& work);

    double percentile(double percent) const;
    double median() const { return percentile(50); }
    double mean() const;

private:
    std::vector<double> m_values;
};

/// Prints one line of the report.
void report(const QString& what, const QString& result);

/// Prints the median, the 95th percentile and the worst.
void report(const QString& what, const Samples& milliseconds, std::optional<double> targetMs = {});

bool registerBenchmark(const char* name, void (*run)());

/// Runs those named, or all.
int runBenchmarks(const QStringList& names);

/// What one of the Python scripts beside the shared data prints. Nothing, with a line in the report, if it is absent.
std::optional<QByteArray> runSharedTool(const QString& script, const QStringList& arguments);

/// A level from `make_prison.py`.
std::optional<Level> loadTestPrison(int size, int guards, int seed);

/// Lays out and paints whatever is waiting, without letting any timer fire.
void finishFrame();

} // namespace cellblock::bench

#define CELLBLOCK_BENCHMARK(name, run) const bool registered##run = cellblock::bench::registerBenchmark(name, run);
